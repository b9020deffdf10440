"""Hands that gin programs get wrong, with the right results under the standard rules."""

# about, knocker, defender, kind, points, and the deadwood of each
SHOWDOWNS = [
    (
        "layoffs chain down a run",
        "8d 9d Td / Qc Qh Qs / 2c 2h 2s / 4c",
        "7d 6d 5h Ks Kc Kh 3h 9s 8c As",
        ("knock", 22, 4, 26),
    ),
    (
        "layoffs reach both ends of a run",
        "5c 6c 7c / Jd Jh Js / 9d 9h 9s / 3d",
        "4c 3c 8c 9c Kd Kh Ks 2h 6d Ah",
        ("knock", 6, 3, 9),
    ),
    (
        "a card that fits a set and a run goes on the run, so that the next one follows",
        "7c 7d 7s / 8h 9h Th / Kc Kd Ks / 3c",
        "7h 6h 2c 2d 2s Jc Qc 4d 4s Ad",
        ("knock", 26, 3, 29),
    ),
    (
        "the defender breaks an own set to lay off more",
        "3d 4d 5d / 7h 8h 9h / Qc Qd Qs / 9c",
        "6d 6h 6s 7d 5h Ac Ad Ah As 2c",
        ("undercut", 26, 9, 8),
    ),
    (
        "the defender keeps a set that a layoff would break",
        "4s 5s 6s / Jc Jd Jh / 2c 2d 2h / 5d",
        "7s 7c 7d Tc Td Th Ts Ah 3c 4h",
        ("knock", 3, 5, 8),
    ),
    (
        "the knocker's layout decides: as sets",
        "8c 8d 8h / 9c 9d 9h / Tc Td Th / 2s",
        "Jc Jd Jh 7c 7d 7h Qc 6d As 3s",
        ("knock", 18, 2, 20),
    ),
    (
        "the knocker's layout decides: the same cards as runs",
        "8c 9c Tc / 8d 9d Td / 8h 9h Th / 2s",
        "Jc Jd Jh 7c 7d 7h Qc 6d As 3s",
        ("knock", 2, 2, 4),
    ),
    (
        "no layoff onto gin",
        "Ac 2c 3c 4c / 9d 9h 9s / Jh Qh Kh",
        "5c 9c Th 6d 7d 8d 4s 4h 2d Ks",
        ("gin", 69, 0, 44),
    ),
    (
        "gin against a hand with no deadwood is not undercut",
        "Ac 2c 3c 4c / 9d 9h 9s / Jh Qh Kh",
        "5d 6d 7d 8d Ts Js Qs 2d 2h 2s",
        ("gin", 25, 0, 0),
    ),
    (
        "a tie is an undercut",
        "4h 5h 6h / Tc Td Ts / Jc Qc Kc / 7s",
        "2d 3d 4d 8c 8d 8h 8s 5c As Ah",
        ("undercut", 25, 7, 7),
    ),
    (
        "laying off everything is an undercut, not gin",
        "4h 5h 6h / Tc Td Ts / Jc Qc Kc / 2s",
        "7h 3h Th 8h 6d 7d 8d 4c 4d 4s",
        ("undercut", 27, 2, 0),
    ),
    (
        "no layoff onto the knocker's loose pair",
        "6s 7s 8s 9s / Kc Kd Kh Ks / 3c 3d",
        "3h Tc Td Th 4d 5d 6d Qh Jc 2c",
        ("knock", 19, 6, 25),
    ),
    (
        "the ace does not extend a king",
        "Jd Qd Kd / 5c 5h 5s / 7c 8c 9c / 4s",
        "Ad Qs Ks As 2h 3h 4h 6d 6h 6s",
        ("knock", 18, 4, 22),
    ),
    (
        "a knock at exactly the limit",
        "2s 3s 4s 5s 6s 7s / 9c 9d 9h / Kd",
        "Ac 3c 5c 7c Jc 2d 4d 6d Qh Th",
        ("knock", 48, 10, 58),
    ),
    (
        "one run of ten cards",
        "3h 4h 5h 6h 7h 8h 9h Th Jh Qh",
        "Ac 3c 5c 7c Jc 2d 4d 6d Kh 2h",
        ("gin", 75, 0, 50),
    ),
]

DEADWOOD = [
    ("a card serves one meld only", "4c 5c 6c 6d 6h 9s Js Kd 2h Ad", 41),
    ("a run gives up its end to make a set", "3s 4s 5s 6s 6c 6d Th Jh Qh 2d", 2),
    ("two sets beat the long run through them", "5h 6h 7h 8h 9h 7c 7d 9c 9s Ks", 24),
    ("four of a kind lends one card to a run", "8c 8d 8h 8s 9s Ts 2c 3d 4h Ac", 10),
    ("a run of more than five cards", "2d 3d 4d 5d 6d 7d 8d Qc Qs As", 21),
    ("no run turns the corner", "Qs Ks As 2s Kh Ah 2h Qd Kc Ac", 24),
    ("the worst hand", "Kc Kd Qh Qs Jc Jd Th Ts 9c 9d", 98),
]
