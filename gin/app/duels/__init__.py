"""Friends who play the same cards, each on their own device, and compare by link."""
