"""Compiles the kernels to WebAssembly, for `okey101.solver.prebuilt`.

Numba writes LLVM code, llvmlite turns that into WebAssembly, and Zig's linker makes a library of it.
Numba does not promise how it passes arguments. So the site is built with the lock's version, each call is
checked against the slots counted here, and tests/site/test_same_play.py holds the result to the native code.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from okey101.solver.prebuilt import LIBRARY, RESULT_SLOTS, SIGNATURES, layout

_TARGET = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+mutable-globals,+sign-ext,+bulk-memory,+nontrapping-fptoint"
_UNOPTIMISED = {
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
}
"""So that nothing of this machine's processor gets into the code."""
_RETURNED_NONE = -2
"""Numba's other status for success, besides 0."""


def compile_kernels(folder: Path) -> None:
    """Writes the library and its signatures. Numba reads its settings once, so this takes a process."""
    # Code that comes from Numba's cache has no LLVM form.
    with TemporaryDirectory() as empty:
        environment = os.environ | _UNOPTIMISED | {"NUMBA_CACHE_DIR": empty}
        # Its warnings are that unoptimised code cannot be cached.
        command = [sys.executable, "-W", "ignore", "-m", __spec__.name, str(folder)]
        subprocess.run(command, env=environment, check=True)


def _write(folder: Path) -> None:
    from llvmlite import binding

    from okey101 import bots
    from okey101.solver.jit import ENTRIES

    bots.warm_up_search()
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TARGET).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole, signatures = binding.parse_assembly(""), {}
    whole.triple, whole.data_layout = _TARGET, str(machine.target_data)
    for entry in ENTRIES:
        (compiled,) = entry.overloads.values()
        module, slots = _module(entry.__name__, compiled, whole)
        whole.link_in(module)
        signatures[entry.__name__] = _signature(compiled.signature) | {"slots": slots}
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    needed = [each.name for each in whole.functions if each.is_declaration]
    if missing := [name for name in needed if not name.startswith("llvm.")]:
        raise SystemExit(f"The kernels call what a browser does not have: {', '.join(missing)}")

    (folder / SIGNATURES).write_text(json.dumps(signatures), encoding="utf-8")
    with TemporaryDirectory() as scratch:
        (code := Path(scratch, "kernels.o")).write_bytes(machine.emit_object(whole))
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic"]
        subprocess.run([*linker, "--strip-all", code, "-o", folder / LIBRARY], check=True)


def _module(name: str, compiled: Any, like: Any) -> tuple[Any, int]:
    """One entry's code, of which only the function `name` shows, and how many slots its arguments take."""
    from llvmlite import binding

    text, inner = compiled.library.get_llvm_str(), compiled.fndesc.mangled_name
    # The first two are where the result and an exception go.
    _, _, *kinds = (str(each.type) for each in binding.parse_assembly(text).get_function(inner).arguments)
    text = re.sub(r"^target (triple|datalayout) = .*", "", text, flags=re.MULTILINE)
    head = f'target triple = "{like.triple}"\ntarget datalayout = "{like.data_layout}"\n'
    module = binding.parse_assembly(head + text + _door(name, inner, kinds))
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name != name:
            each.linkage = "internal"
    return module, len(kinds)


def _door(name: str, inner: str, kinds: list[str]) -> str:
    """A function that calls `inner` with what is in the slots, and tells whether it failed.

    WebAssembly keeps a number's low bytes first, so a slot can be read as any narrower type.
    """
    loads = "".join(
        f"%at{n} = getelementptr i64, ptr %slots, i32 {RESULT_SLOTS + n}\n%a{n} = load {kind}, ptr %at{n}\n"
        for n, kind in enumerate(kinds)
    )
    arguments = ", ".join(f"{kind} %a{n}" for n, kind in enumerate(kinds))
    return f"""
        define i32 @{name}(ptr %slots) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{inner}"(ptr %slots, ptr %exception, {arguments})
            %none = icmp eq i32 %status, {_RETURNED_NONE}
            %failed = select i1 %none, i32 0, i32 %status
            ret i32 %failed
        }}"""


def _signature(signature: Any) -> dict[str, Any]:
    from numba import types
    from numba.np.numpy_support import as_dtype

    layouts = [
        layout(as_dtype(kind.dtype), kind.ndim) if isinstance(kind, types.Array) else layout(kind.dtype, 0)
        for kind in signature.args
        if isinstance(kind, types.Array | types.Record)
    ]
    result = signature.return_type
    parts = result if isinstance(result, types.BaseTuple) else [result]
    formats = {types.int64: "q", types.boolean: "?", types.none: ""}
    return {"layouts": layouts, "result": "".join(formats[part] for part in parts)}


if __name__ == "__main__":
    _write(Path(sys.argv[1]))
