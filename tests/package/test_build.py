"""`opgen build`, and the package that it writes."""

import errno
import importlib
import inspect
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import opgen
from opgen import runtime as rt
from opgen.compiler import stored
from opgen.compiler.language import Source, SourceError, load_ops
from opgen.compiler.language.files import library_folder, op_files
from opgen.compiler.language.source import read_source
from opgen.errors import ArgumentTypeError, FileError, MissingFileError
from opgen.package import folder
from opgen.package.build import build

SCALE = '''\
def times(a, b):
    return a * b

op scale(x[N], b[N]?, by: float, mode: "a" | "b" = "a") -> y[N]:
    """Holds \\n, \'\'\' and "quotes"."""
    y[i] = times(x[i], by) + (b[i] ?? 0)
    check x[3], by = 2
'''
FLIP = "op flip(x[N]) -> y[N]:\n    y[i] = times(x[N - 1 - i], 1)\n    check x[3]\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    (ops := tmp_path / "déjà vu" / "ops").mkdir(parents=True)
    (ops / "scale.op").write_text(SCALE)
    (ops / "flip.op").write_text(FLIP)
    monkeypatch.syspath_prepend(ops.parent)
    yield ops, ops.parent / "any_name"
    for name in [name for name in sys.modules if name.startswith("any_name")]:
        del sys.modules[name]


def test_a_package_runs_under_any_name_and_without_its_op_files(project):
    build(*project)
    shutil.rmtree(project[0])
    scale = importlib.import_module("any_name").scale
    x = rt.tensor(np.float32([1, 2]), requires_grad=True)
    scale(x, by=3.0).backward(rt.tensor(np.float32([1, 10])))
    assert x.grad.numpy().tolist() == [3, 30] and scale(x, x, 3.0).detach().numpy().tolist() == [4, 8]
    assert inspect.getdoc(scale).startswith("Holds \\n, ''' and \"quotes\".")
    with pytest.raises(ArgumentTypeError, match="by is not given"):
        scale(x)


def test_the_bytes_depend_on_neither_place_nor_cache(project, tmp_path, monkeypatch):
    build(*project)
    shutil.copytree(project[0], tmp_path / "ops")
    monkeypatch.setenv("OPGEN_CACHE", str(tmp_path / "other cache"))
    monkeypatch.setenv("PYTHONHASHSEED", "5")
    subprocess.run([sys.executable, "-m", "opgen", "build"], cwd=tmp_path, check=True)
    assert folder.read(tmp_path / "generated") == folder.read(project[1])
    assert "__kernel" in (project[1] / "kernels" / "scale.cl").read_text()


def test_a_rebuild_changes_what_changed_drops_the_deleted_and_keeps_bundles(project):
    ops, package = project
    build(ops, package)
    (bundle := package / "devices" / "some" / "k.cl").parent.mkdir(parents=True)
    bundle.write_text("tuned")
    assert not build(ops, package).changed
    (ops / "scale.op").write_text(SCALE.replace("a * b", "a * b * 2"))
    assert build(ops, package, write=False).changed_ops == build(ops, package).changed_ops == ["flip", "scale"]
    (ops / "flip.op").unlink()
    assert build(ops, package).ops == ("scale",)
    assert not list(package.rglob("flip*")) and bundle.read_text() == "tuned"


def test_a_rebuild_of_one_op_finds_the_helpers_of_its_helpers(project, tmp_path, monkeypatch):
    ops, package = project
    (ops / "more.op").write_text("def twice(a):\n    return times(a, 2)\n")
    build(ops, package)
    (ops / "flip.op").write_text(FLIP.replace("times(x[N - 1 - i], 1)", "twice(x[N - 1 - i])"))
    assert build(ops, package).changed_ops == ["flip"]
    monkeypatch.setenv("OPGEN_CACHE", str(tmp_path / "other cache"))
    assert not build(ops, package).changed


def test_a_build_survives_damage_to_every_file_in_the_cache(project, empty_cache):
    command = [sys.executable, "-m", "opgen", "build"]
    subprocess.run(command, cwd=project[0].parent, check=True)
    for path in empty_cache.iterdir():
        path.write_bytes(path.read_bytes()[:500])
    subprocess.run([*command, "--check"], cwd=project[0].parent, check=True)
    assert len(list(empty_cache.glob("parser-*"))) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [(FLIP, "already defined"), (FLIP.replace("flip", "Flip"), "only in case"), ("op", "Did not expect"), ("x", "'x'")],
)
def test_a_failed_build_leaves_the_package_as_it_was(project, text, message):
    build(*project)
    before = folder.read(project[1])
    (project[0] / "more.op").write_text(text)
    with pytest.raises(SourceError, match=message):
        build(*project)
    assert folder.read(project[1]) == before


DIES_AT_A_STEP = """
import os, pathlib, signal, sys
from opgen.package.build import build

steps = 0
def count(event, arguments):
    global steps
    changes = event in ("os.rename", "os.mkdir", "os.link", "os.remove") or event == "open" and "w" in str(arguments[1])
    if changes and "any_name" in str(arguments):
        steps += 1
        if steps == int(sys.argv[3]):
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(count)
build(*map(pathlib.Path, sys.argv[1:3]))
"""


@pytest.mark.sweep
def test_a_kill_at_any_step_leaves_the_old_package_or_the_new(project):
    ops, package = project
    versions = []
    for text in (SCALE.replace("a * b", "a * b * 2"), SCALE):
        (ops / "scale.op").write_text(text)
        build(ops, package)
        versions.append(folder.read(package))
    (ops / "scale.op").write_text(SCALE.replace("a * b", "a * b * 2"))
    for step in range(1, 200, 2):
        status = subprocess.run([sys.executable, "-c", DIES_AT_A_STEP, ops, package, str(step)]).returncode
        assert folder.read(package) in versions, step
        if status == 0:
            break
    assert step > 9 and folder.read(package) == versions[0]


def test_a_full_disk_leaves_the_package_as_it_was(project, monkeypatch):
    build(*project)
    before = folder.read(project[1])
    (project[0] / "flip.op").write_text(FLIP.replace("1)", "2)"))

    def full(path, _):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(FileError, match="No space left"):
        build(*project)
    assert folder.read(project[1]) == before and not list(project[1].parent.glob(".*.new"))


def test_text_from_an_op_file_stays_text(project):
    doc = "*/ #error ''' + 1 / 0 + ''' \\N{x} {{ 1 / 0 }} ??/ \\ end"
    (project[0] / "flip.op").rename(odd := project[0] / "it's *{x} \\n.op")
    odd.write_text(
        f'op kernel(half[N], at[M]: int) -> local[M]:  # {doc} \\\n    """{doc}"""\n'
        f'    require N > 0, "*/ %s {{0}}"\n    local[restrict] = half[at[restrict]]\n'
        "    check half[3], at[2] in (0, 3)\n"
    )
    build(*project)
    kernel = importlib.import_module("any_name").kernel
    assert inspect.getdoc(kernel).startswith(doc)
    assert kernel(rt.tensor([5.0, 6.0]), rt.tensor([1])).tolist() == [6]
    assert "#error" not in (project[1] / "kernels" / "kernel.cl").read_text()


def test_folders_that_are_not_ours_are_refused(project):
    ops, package = project
    package.mkdir()
    (package / "notes.txt").write_text("mine")
    for out in (package, ops.parent, ops, package / "notes.txt"):
        with pytest.raises(FileError):
            build(ops, out)
    with pytest.raises(MissingFileError):
        build(package, ops.parent / "out")
    assert [path.name for path in package.iterdir()] == ["notes.txt"]


def test_a_changed_op_file_warns_and_names_the_command(project):
    build(*project)
    (project[0] / "flip.op").write_text(FLIP.replace("1)", "2)"))
    with pytest.warns(UserWarning, match="flip.op has changed .* `opgen build`"):
        importlib.import_module("any_name")


def test_the_stored_tree_equals_the_parsed_one_for_every_library_op(tmp_path, monkeypatch):
    ops = load_ops(map(read_source, op_files(library_folder())))
    monkeypatch.setattr(stored, "load_ops", None)
    (tmp_path / "ir").mkdir()
    for name, op in ops.items():
        (tmp_path / "ir" / f"{stored.file_stem(name)}.json").write_text(stored.dump(op))
        own = op.definition.source
        restored = stored.restore(name, Source.of(own.name, op.text, own.first_line), tmp_path)
        assert restored.definition == op.definition and restored.text == op.text


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:50],
        lambda text: text.replace('"mul"', '"sub"'),
        lambda text: json.dumps(json.loads(text) | {"version": 0}),
        lambda text: "[]",
    ],
)
def test_a_damaged_or_older_tree_is_derived_again_from_the_source(project, damage):
    build(*project)
    (path := project[1] / "ir" / "scale.json").write_text(damage(path.read_text()))
    assert importlib.import_module("any_name").scale(rt.tensor(np.float32([2])), by=3.0).numpy() == 6


def test_a_package_of_the_first_format_still_runs(project):
    """`version_1` is frozen: never build it again."""
    shutil.copytree(Path(__file__).parent / "version_1", project[1])
    package = importlib.import_module("any_name")
    x = rt.tensor(np.float32([1, 2]), requires_grad=True)
    package.flip(package.scale(x, by=3.0)).backward(rt.tensor(np.float32([1, 10])))
    assert x.grad.numpy().tolist() == [30, 3]


def test_builds_at_the_same_time_leave_one_whole_package(project):
    command = [sys.executable, "-m", "opgen", "build", "--out", "any_name"]
    processes = [subprocess.Popen(command, cwd=project[0].parent) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert not build(*project, write=False).changed


@pytest.mark.sweep
def test_mypy_sees_the_types_of_a_binding(project):
    build(*project)
    (script := project[0].parent / "use.py").write_text("from any_name import scale\nreveal_type(scale)\n")
    command = [sys.executable, "-m", "mypy", "--ignore-missing-imports", script.name]
    assert "by: float" in subprocess.run(command, cwd=script.parent, capture_output=True, text=True).stdout


def test_define_builds_ops_from_an_indented_string():
    ops = opgen.define("""
        op double(x[S...]) -> y[S...]:
            y[i...] = 2 * x[i...]
    """)
    x = rt.tensor(np.float32([1, 2]))
    assert ops.double(x).numpy().tolist() == ops(x).numpy().tolist() == [2, 4]
    with pytest.raises(AttributeError, match="Did you mean 'double'"):
        ops.duble(x)
    with pytest.raises(SourceError, match=":3:14: error: This subscript can be 3"):
        opgen.define("\nop f(x[N]) -> y[N]:\n    y[i] = x[i + 1]\n    check x[3]")


def test_define_reports_a_wrong_name_and_a_wrong_shape_at_once():
    text = "op f(x[N]) -> y[N]:\n  y[i] = x[i + 1]\n  check x[3]\nop g(x[N]) -> y[N]:\n  y[i] = z[i]"
    with pytest.raises(SourceError) as raised:
        opgen.define(text)
    assert [place.file_line for place, _ in raised.value.mistakes] == [2, 5]
