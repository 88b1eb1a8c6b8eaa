"""usage: survey.py BUILD_FOLDER [WORD]. Times what users do, or the groups whose title has WORD."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import inputs
import live
from measure import best_of, print_heading, print_row, processor

MODELS = "lambert half-lambert half-lambert-squared phong blinn-phong toon ggx".split()
FORMULA = "light*atten*(albedo*saturate(dot(N,L))+pow(saturate(dot(N,normalize(L+V))),32))"
PANELS = {"help": "?", "edit": "e", "inspector": "i", "plots": "p", "timeline": "t", "formula": "f"}

Figures = Iterator[tuple[str, float]]


class Survey:
    def __init__(self, build: Path, folder: Path) -> None:
        self.halflight = build / "halflight"
        self.folder = folder

    def frame(
        self, scene: Path | str, options: str = "", size: tuple[int, int] = (200, 50), keys: str = ""
    ) -> float:
        """CPU a live frame, orbiting in half blocks. Later options replace these."""
        usual = "--glyphs blocks --samples 1 --orbit 35 --threads 1"
        command: list[str | Path] = [self.halflight, scene, *f"{usual} {options}".split()]
        return live.watch(command, size, frames=30, keys=keys).cpu_per_frame

    def command(self, name: str, scene: Path, options: str = "") -> float:
        return best_of(3, [self.halflight, name, scene, *options.split()], self.folder).cpu

    def scene(self, objects: list[dict[str, object]], **keys: object) -> Path:
        return inputs.write_scene(self.folder / "scene.yaml", objects, **keys)

    def shapes(self) -> Figures:
        for shape in inputs.SHAPES:
            yield shape, self.frame(self.scene(inputs.scattered(8, [shape])))

    def counts(self) -> Figures:
        for count in (10, 100, 1000, 10000):
            yield f"{count:,}", self.frame(self.scene(inputs.scattered(count)))

    def light_types(self) -> Figures:
        for kind in ("directional", "point", "spot", "area"):
            place = {} if kind == "directional" else {"position": [0, 6, 0], "intensity": 20}
            yield kind, self.frame(self.scene(inputs.scattered(8), lights=[{"type": kind} | place]))

    def light_counts(self) -> Figures:
        for count, reach in ((1, "none"), (10, "none"), (100, "none"), (100, "2")):
            places = [[i * 7 % 10 - 4.5, 1.5, i * 3 % 100 / 10 - 5] for i in range(count)]
            lights = [{"position": place, "intensity": 3 / count, "range": reach} for place in places]
            name = f"{count}" if reach == "none" else f"{count} of range {reach}"
            yield name, self.frame(self.scene(inputs.scattered(8), lights=lights))

    def models(self) -> Figures:
        for model in MODELS:
            yield model, self.frame(inputs.MIXED, f"--set shading.model={model}")
        typed = f"--set shading.model=custom --set shading.formula={FORMULA}"
        yield "typed Blinn-Phong", self.frame(inputs.MIXED, typed)

    def evaluations(self) -> Figures:
        for where in ("pixel", "vertex", "face"):
            yield where, self.frame(inputs.MIXED, f"--set shading.evaluate={where}")
        mirrors = "--set objects.plane.reflectivity=0.3 --set objects.sphere.reflectivity=0.8"
        yield "pixel, with mirrors", self.frame(inputs.MIXED, mirrors)

    def skies(self) -> Figures:
        for sky in ("gradient", "atmosphere"):
            yield sky, self.frame(inputs.SPHERES, f"--set day.sky={sky}")
        yield "clouds", self.frame(inputs.SPHERES, "--set day.clouds=0.5")
        yield "night", self.frame(inputs.SPHERES, "--time 23:00")

    def glyphs(self) -> Figures:
        for glyphs in ("ascii", "blocks", "braille"):
            yield glyphs, self.frame(inputs.SPHERES, f"--glyphs {glyphs}")

    def depths(self) -> Figures:
        for depth in ("none", "16", "256", "truecolor"):
            yield depth, self.frame(inputs.SPHERES, f"--color {depth}")

    def panels(self) -> Figures:
        for panel, key in PANELS.items():
            yield panel, self.frame(inputs.SPHERES, keys=key)

    def windows(self) -> Figures:
        for size in ((80, 24), (120, 36), (200, 50), (400, 120)):
            yield f"{size[0]}x{size[1]}", self.frame(inputs.SPHERES, size=size)

    def exports(self) -> Figures:
        for kind in ("txt", "ans"):
            yield kind, self.command("render", inputs.SPHERES, f"--size 200x50 -o out.{kind}")
        for kind in ("png", "pfm"):
            options = f"--size 1920x1080 --samples 1 --threads 1 -o out.{kind}"
            yield f"{kind} 1920x1080", self.command("render", inputs.SPHERES, options)
        for kind in ("cast", "gif"):
            options = f"--seconds 5 --threads 1 -o out.{kind}"
            yield f"{kind} of 5 s", self.command("record", inputs.SPHERES, options)

    def numbers(self) -> Figures:
        point = "--point 0,0,2 --normal 0,1,0"
        yield "probe", self.command("probe", inputs.SPHERES, point)
        for path in ("lights.lamp.intensity", "objects.1.position.y", "day.start"):
            options = f"{point} --vary {path}=0:0.9:10000"
            yield f"10,000 steps of `{path}`", self.command("sweep", inputs.SPHERES, options)

    def loading(self) -> Figures:
        for kind in ("ply", "obj"):
            mesh = inputs.write_knot(self.folder / f"knot.{kind}", 1_000_000)
            yield kind, self.command("check", mesh)


GROUPS: dict[str, Callable[[Survey], Figures]] = {
    "Frame: eight of one shape": Survey.shapes,
    "Frame: number of primitives": Survey.counts,
    "Frame: one light": Survey.light_types,
    "Frame: number of point lights": Survey.light_counts,
    "Frame: model": Survey.models,
    "Frame: lighting by": Survey.evaluations,
    "Frame: sky": Survey.skies,
    "Frame: glyphs": Survey.glyphs,
    "Frame: colours": Survey.depths,
    "Frame: panel open": Survey.panels,
    "Frame: window": Survey.windows,
    "Export": Survey.exports,
    "Probe and sweep": Survey.numbers,
    "Loading 1,000,000 triangles": Survey.loading,
}


def main() -> None:
    word = sys.argv[2] if len(sys.argv) > 2 else ""
    with tempfile.TemporaryDirectory() as folder:
        survey = Survey(Path(sys.argv[1]).resolve(), Path(folder))
        print(processor())
        print_heading("Work", "CPU, ms")
        for title, group in GROUPS.items():
            if word in title:
                figures = (f"{name} **{s * 1000:.{2 if s < 0.01 else 0}f}**" for name, s in group(survey))
                print_row(title, ", ".join(figures))


if __name__ == "__main__":
    main()
