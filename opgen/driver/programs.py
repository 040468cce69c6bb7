"""Builds kernels: many to a program, since most of a build's cost is fixed, and each only once on a machine."""

from __future__ import annotations

import contextlib
import hashlib
import logging
import os
import threading
import time
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from typing import Any

import pyopencl as cl

from opgen import storage, threads
from opgen.compiler.plan import Launch
from opgen.driver.discovery import DeviceInfo
from opgen.driver.failures import KernelRefusedError, status_name

_log = logging.getLogger("opgen.build")
# pyopencl's public Program adds a cache of its own, and turns a driver's chatter into warnings.
_Program: Any = cl._cl._Program
_SCHEMA = """
CREATE TABLE IF NOT EXISTS programs (digest TEXT PRIMARY KEY, made REAL, size INTEGER, binary BLOB);
CREATE TABLE IF NOT EXISTS kernels (key TEXT PRIMARY KEY, program TEXT);
"""
_FEWEST_IN_PROGRAM, _MOST_IN_PROGRAM = 4, 24
_KEPT_IN_MEMORY = 2048
_KEPT_ON_DISK = 2**30
# Variables that steer a driver's compiler begin so. One binary that Intel's runtime built for an older processor
# makes it build for that processor for the rest of any process that loads it.
_COMPILER_SETTINGS = (
    "CL_CONFIG_",
    "IGC_",
    "AMD_OCL_BUILD_OPTIONS",
    "POCL_EXTRA_BUILD_FLAGS",
    "POCL_KERNELLIB_NAME",
    "POCL_LLVM_CPU_NAME",
    "POCL_WORK_GROUP_METHOD",
)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=16).hexdigest()


def compiler_settings() -> str:
    return "".join(f" {name}={os.environ[name]}" for name in sorted(os.environ) if name.startswith(_COMPILER_SETTINGS))


def _binaries() -> storage.Database:
    return storage.database("binaries-1.sqlite", _SCHEMA)


class Programs:
    """The built programs of one context. `built` counts the kernels that had to be compiled from source."""

    def __init__(self, context: Any, info: DeviceInfo) -> None:
        self._context, self._info, self._device_key = context, info, info.key + compiler_settings()
        self._loaded: OrderedDict[str, Any] = OrderedDict()
        self._unstored: set[str] = set()
        self._trimmed = False
        self.built = 0
        oclgrind = "Oclgrind" in info.platform
        # Oclgrind's reports quote source lines only for programs that were built from source.
        self._stores = not oclgrind
        # It also cannot run what `restrict` leaves behind in an inlined function, as in a batch of kernels.
        self._options = b"-Drestrict= " if oclgrind else b""
        # And its programs share one LLVM context, which two builds at once corrupt.
        self._turn_to_build = threading.Lock() if oclgrind else contextlib.nullcontext()

    def get(self, launches: Sequence[Launch], keep: bool = True) -> list[Any]:
        """The program that holds each launch's kernel. With `keep`, new binaries go into the cache."""
        keys = [self._key(launch) for launch in launches]
        wanted = dict(zip(keys, launches, strict=True))
        found = {key: self._loaded[key] for key in wanted if key in self._loaded}
        for key in self._unstored.intersection(found) if keep else ():
            self._store([key], _binary_of(found[key]))
        found |= self._restore([key for key in wanted if key not in found])
        batches = _batches(launch for key, launch in wanted.items() if key not in found)
        try:
            if len(batches) > 1:
                for built in threads.each(lambda batch: self._build(batch, keep), batches, cores()):
                    found |= built
            elif batches:
                found |= self._build(batches[0], keep)
        finally:
            for key, program in found.items():
                self._loaded[key] = program
                self._loaded.move_to_end(key)
            while len(self._loaded) > _KEPT_IN_MEMORY:
                self._unstored.discard(self._loaded.popitem(last=False)[0])
        return [found[key] for key in keys]

    def missing(self, launches: Iterable[Launch]) -> list[Launch]:
        """One launch for each kernel that would have to be compiled."""
        distinct = {self._key(launch): launch for launch in launches}
        return [launch for key, launch in distinct.items() if key not in self._loaded and not self._stored_in(key)]

    def forget(self) -> None:
        self._loaded.clear()

    def _key(self, launch: Launch) -> str:
        return _digest(f"{self._device_key} {launch.name} {launch.patches} {launch.source}".encode())

    def _stored_in(self, key: str) -> str | None:
        rows = _binaries().read("SELECT program FROM kernels WHERE key = ?", key) if self._stores else []
        return str(rows[0][0]) if rows else None

    def _restore(self, keys: Sequence[str]) -> dict[str, Any]:
        homes = {key: digest for key in keys if (digest := self._stored_in(key))}
        programs = {digest: self._from_cache(digest) for digest in set(homes.values())}
        return {key: programs[digest] for key, digest in homes.items() if programs[digest] is not None}

    def _from_cache(self, digest: str) -> Any:
        for (binary,) in _binaries().read("SELECT binary FROM programs WHERE digest = ?", digest):
            # A driver may crash on a damaged binary, so it never sees one.
            if isinstance(binary, bytes) and _digest(binary) == digest:
                try:
                    return self._from_binary(binary)
                except cl.Error:
                    _log.debug("A cached binary was refused, and is built again.")
        return None

    def _from_binary(self, binary: bytes) -> Any:
        program = _Program(self._context, [self._info.handle], [binary])
        program._build(b"")
        return program

    def _build(self, batch: Sequence[Launch], keep: bool) -> dict[str, Any]:
        try:
            with self._turn_to_build:
                program, binary = self._compile(batch)
        except KernelRefusedError:
            if len(batch) == 1:
                raise
            half = len(batch) // 2
            return self._build(batch[:half], keep) | self._build(batch[half:], keep)
        self.built += len(batch)
        keys = [self._key(launch) for launch in batch]
        if keep and self._stores:
            self._store(keys, binary or _binary_of(program))
        elif self._stores and not binary:
            self._unstored.update(keys)
        return dict.fromkeys(keys, program)

    def _compile(self, batch: Sequence[Launch]) -> tuple[Any, bytes]:
        first = batch[0]
        program = _Program(self._context, "\n".join(dict.fromkeys(launch.source for launch in batch)))
        try:
            # Without -w, PoCL prints a count of warnings on the user's terminal.
            program._build(self._options + (b"" if _log.isEnabledFor(logging.DEBUG) else b"-w"))
            if _log.isEnabledFor(logging.DEBUG):
                _log.debug("Built %s\n%s", ", ".join(launch.name for launch in batch), self._log_of(program))
            if not first.patches:
                return program, b""
            binary = _binary_of(program)
            for old, new in first.patches:
                binary = binary.replace(old.encode(), new.encode())
            program = _Program(self._context, [self._info.handle], [binary])
            program._build(b"")
            return program, binary
        except cl.Error as error:
            log = self._log_of(program)
            what = f"the kernel {first.name} of {', '.join(first.ops) or 'opgen'}"
            message = f"{self._info.name} could not build {what} ({status_name(error.code)}):\n{log[:4000]}"
            raise KernelRefusedError(message, first.name, log) from None

    def _log_of(self, program: Any) -> str:
        try:
            return str(program.get_build_info(self._info.handle, cl.program_build_info.LOG)).strip()
        except (cl.Error, UnicodeDecodeError):
            return ""

    def _store(self, keys: Sequence[str], binary: bytes) -> None:
        self._unstored.difference_update(keys)
        if not binary:
            return
        digest = _digest(binary)
        rows: list[tuple[str, Sequence[Any]]] = [
            ("INSERT OR REPLACE INTO programs VALUES (?, ?, ?, ?)", (digest, time.time(), len(binary), binary))
        ]
        rows += [("INSERT OR REPLACE INTO kernels VALUES (?, ?)", (key, digest)) for key in keys]
        if not self._trimmed:
            self._trimmed = True
            newer = "SELECT digest, sum(size) OVER (ORDER BY made DESC) AS total FROM programs"
            rows += [
                (
                    f"DELETE FROM programs WHERE digest IN (SELECT digest FROM ({newer}) WHERE total > ?)",
                    (_KEPT_ON_DISK,),
                ),
                ("DELETE FROM kernels WHERE program NOT IN (SELECT digest FROM programs)", ()),
            ]
        _binaries().write_all(rows)


def _binary_of(program: Any) -> bytes:
    try:
        return bytes(program.get_info(cl.program_info.BINARIES)[0])
    except cl.Error:
        return b""


def _batches(launches: Iterable[Launch]) -> list[list[Launch]]:
    """Programs of like size, one for each core if there are kernels enough. Patches apply to a whole program."""
    groups: dict[object, list[Launch]] = {}
    for launch in launches:
        groups.setdefault(launch.patches, []).append(launch)
    batches = []
    for group in groups.values():
        count = max(min(cores(), len(group) // _FEWEST_IN_PROGRAM), -(-len(group) // _MOST_IN_PROGRAM))
        batches += [group[start::count] for start in range(count)]
    return batches
