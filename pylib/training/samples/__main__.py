"""Draw the page's samples into web/read/samples, with a list of the plates that each shows."""

import json

from training.data import ROOT
from training.samples.scene import Scene, Vehicle, photograph

FOLDER = ROOT / "web" / "read" / "samples"
QUALITY = 84  # of 100; all the samples together must stay under 350 kB

SCENES = (
    Scene("clean", (Vehicle("鄂A72145", "#b91c1c"),)),
    Scene(
        "tilted",
        (Vehicle("川B5K208", "#e8eaed"),),
        camera=((290, 40), (1480, 330), (1270, 1090), (130, 850)),
    ),
    Scene("green", (Vehicle("沪AD68052", "#394150"),)),
    Scene("night", (Vehicle("粤B9T627", "#aab2bd"),), night=True, blur=0.8),
    Scene(
        "several",
        (
            Vehicle("苏E2H860", "#e8eaed", (400, 760), 0.21),
            Vehicle("浙C47R39", "#d97b16", (1200, 770), 0.215),
            Vehicle("京N8Z653", "#2b3038", (800, 880), 0.25, form="yellow"),
        ),
    ),
    Scene("dirty", (Vehicle("鲁Q6M582", "#5c6f4e", mud=330),)),
    Scene("blurred", (Vehicle("吉A4E275", "#1f7a8c", (800, 850), 0.34),), blur=1.2, shake=9),
    Scene(
        "two-rows",
        (Vehicle("辽P52K79", "#d9dde2", (800, 930), 0.3, "yellow-two-rows", "lorry"),),
    ),
    Scene("european", (Vehicle("GP482KT", "#24508f", form="european"),)),
    Scene("american", (Vehicle("7KXR259", "#c9a227", form="american"),)),
)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    truth = {}
    for scene in SCENES:
        picture, corners = photograph(scene)
        picture.save(FOLDER / f"{scene.name}.webp", quality=QUALITY, method=6)
        truth[scene.name] = {
            vehicle.text: " ".join(f"{value:.0f}" for value in quadrilateral.ravel())
            for vehicle, quadrilateral in zip(scene.vehicles, corners, strict=True)
        }
    listing = json.dumps(truth, ensure_ascii=False, indent=2)
    (FOLDER / "samples.json").write_text(listing + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
