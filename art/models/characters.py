"""What sets the four elves apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    name: str
    head: tuple[float, float, float]  # radii
    skin: str
    hair: str
    hat: tuple[str, str]  # two colours make stripes
    hat_length: float
    scarf: tuple[str, str]
    tights: tuple[str, str]
    girth: float  # of the body and arms
    ear_length: float
    ear_lift: float  # degrees above level


CHARACTERS = {
    character.name: character
    for character in (
        Character(
            "player",
            head=(0.35, 0.33, 0.32),
            skin="#FFCBA0",
            hair="#8A431C",
            hat=("#EC1F2D", "#EC1F2D"),
            hat_length=0.8,
            scarf=("#FFC928", "#FFF6E2"),
            tights=("#1C9A4A", "#FFF6E2"),
            girth=1.0,
            ear_length=0.37,
            ear_lift=32,
        ),
        Character(
            "mad",
            head=(0.3, 0.3, 0.37),
            skin="#FFD6A8",
            hair="#FF7A12",
            hat=("#8A2BE2", "#B8F227"),
            hat_length=1.15,
            scarf=("#B8F227", "#8A2BE2"),
            tights=("#8A2BE2", "#B8F227"),
            girth=0.82,
            ear_length=0.42,
            ear_lift=42,
        ),
        Character(
            "angry",
            head=(0.39, 0.34, 0.3),
            skin="#F5906E",
            hair="#2B2030",
            hat=("#33304A", "#33304A"),
            hat_length=0.56,
            scarf=("#D61F2C", "#33304A"),
            tights=("#33304A", "#D61F2C"),
            girth=1.38,
            ear_length=0.27,
            ear_lift=16,
        ),
        Character(
            "shy",
            head=(0.33, 0.31, 0.29),
            skin="#C98B62",
            hair="#4A2A2A",
            hat=("#4FB6F5", "#4FB6F5"),
            hat_length=0.74,
            scarf=("#FF86B8", "#FFF6E2"),
            tights=("#FF86B8", "#FFF6E2"),
            girth=0.86,
            ear_length=0.34,
            ear_lift=-26,
        ),
    )
}
