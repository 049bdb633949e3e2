"""The on-disk cache of compiled kernels.

A file's name is a digest of everything that its code depends on: the source of the kernel's module
and of all that it imports from its own package, the argument types, the processor and the compiler.
So no entry is ever stale, there is no index for two processes to race over, and the directory can
be deleted at any time. Where it can't be written, each process compiles its own kernels.

A file starts with a checksum of the rest, because executing damaged machine code would crash.
"""

import logging
import os
import pickle
import re
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

import numba
import numpy as np
from numba.core import config, serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

LOCK_TIMEOUT_SECONDS = 30  # longer than compiling takes, unless the other process is suspended

_FROM_IMPORT_PATTERN = re.compile(rb"^from ([\w.]+) import", re.MULTILINE)
_CHECKSUM_BYTES = sha256().digest_size
_STORAGE_ERRORS = (OSError, RuntimeError)  # the second is raised if there is no home directory


def get_cache_directory() -> Path:
    """Return ``hedgerow`` under ``NUMBA_CACHE_DIR``, or else under the user's cache directory."""
    return Path(config.CACHE_DIR, "hedgerow") if config.CACHE_DIR else user_cache_path("hedgerow")


@cache
def _hash_module(module_name: str) -> str:
    """Return a digest of a module's source and, recursively, of its imports from its package."""
    module = sys.modules[module_name]
    source = Path(str(module.__file__)).read_bytes()
    imports = {name.decode() for name in _FROM_IMPORT_PATTERN.findall(source)}
    imports |= {value.__name__ for value in vars(module).values() if isinstance(value, ModuleType)}
    package_prefix = module_name.partition(".")[0] + "."
    # A parent package lists this very module, so following it would never end.
    dependencies = sorted(
        name
        for name in imports
        if name.startswith(package_prefix) and not module_name.startswith(name + ".")
    )
    return sha256(source + "".join(map(_hash_module, dependencies)).encode()).hexdigest()


@cache
def _log_compilation() -> None:
    logging.getLogger("hedgerow").warning(
        "hedgerow is compiling its kernels for this processor. Later runs reuse them."
    )


def _remove_file(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


class KernelCache(NullCache):
    """The compiled signatures of one kernel."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__name__}"
        # Hashed at import, so that a later edit can't store the running code under the new source.
        self._source_digest = _hash_module(function.__module__)

    def _get_path(self, signature: Any, codegen: Any) -> Path:
        toolchain = numba.__version__, np.__version__, sys.version, config.BOUNDSCHECK, config.OPT
        key = repr((self._source_digest, str(signature), codegen.magic_tuple(), toolchain))
        return get_cache_directory() / f"{self._name}-{sha256(key.encode()).hexdigest()[:32]}"

    @contextmanager
    def lock_missing_entry(self, signature: Any, codegen: Any) -> Iterator[None]:
        """Wait for any process that is compiling `signature`, and make later ones wait in turn.

        The lock only saves work, so the context is also entered if it can't be acquired.
        """
        with ExitStack() as stack:
            with suppress(*_STORAGE_ERRORS):
                path = self._get_path(signature, codegen)
                if not path.exists():
                    from filelock import FileLock  # a run with a full cache needn't import it

                    lock_path = path.with_name(f"{path.name}.lock")
                    stack.callback(_remove_file, lock_path)
                    stack.enter_context(FileLock(lock_path, LOCK_TIMEOUT_SECONDS))
            yield

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Return the compiled kernel, or None if it is missing or damaged."""
        content = b""
        with suppress(*_STORAGE_ERRORS):
            content = self._get_path(sig, target_context.codegen()).read_bytes()
        payload = content[_CHECKSUM_BYTES:]
        if sha256(payload).digest() != content[:_CHECKSUM_BYTES]:
            _log_compilation()
            return None
        rtsys.initialize(target_context)  # loading needs only this part of a half-second refresh
        return CompileResult._rebuild(target_context, *pickle.loads(payload))

    def save_overload(self, sig: Any, cres: Any) -> None:
        """Store the compiled kernel atomically."""
        if cres.library.has_dynamic_globals:
            raise TypeError(f"{self._name} refers to an address in this process. Pass it instead.")
        payload = serialize.dumps(cres._reduce())
        with suppress(*_STORAGE_ERRORS):
            path = self._get_path(sig, cres.codegen)
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary_path = path.with_name(f"{uuid.uuid4().hex}.tmp")
            temporary_path.write_bytes(sha256(payload).digest() + payload)
            os.replace(temporary_path, path)
