"""What is kept between visits, and the format that it is kept in."""
