"""Holds the docs to the release binary. With --write, it puts the real output into their `console` blocks.

Each `$` command must print what follows it, each `js` or `nginx` block must be part of a file in examples/,
each `toml` block must load as a games file, each link must lead somewhere, and each flag must be in docs/operations.md.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/warchess-arbiter"
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*[\\|]\n|.*\n(?=    ))*.*\n)", re.M)


def rerun(transcript, address):
    environment = {**os.environ, "PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
    commands = COMMAND.findall(transcript)
    # One shell for a block, so that its commands share variables.
    script = "printf '\\0'\n".join(commands).replace("localhost:8080", address)
    shell = ["bash", "-c", f'curl() {{ command curl -sS "$@"; }}\n{script}']
    printed = subprocess.run(shell, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    outputs = printed.stdout.decode().split("\0")
    pairs = zip(commands, outputs, strict=True)
    return "".join(f"$ {command}{output.rstrip()}".rstrip() + "\n" for command, output in pairs)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check(page, address):
    """Yields None for each thing that is right, and words for each that is wrong."""
    text = page.read_text()
    examples = [
        file.read_text()
        for file in (ROOT / "examples").rglob("*")
        if file.is_file() and "node_modules" not in file.parts
    ]
    for language, block in BLOCK.findall(text):
        if language == "console":
            real = rerun(block, address)
            if "--write" in sys.argv:
                text = text.replace(f"```console\n{block}```", f"```console\n{real}```")
                page.write_text(text)
            else:
                yield None if real == block else f"this block now reads:\n{real}"
        elif language == "toml":
            loaded = subprocess.run(
                [BINARY, "perft", "--depth", "1", "--games", "/dev/stdin"], input=block.encode(), capture_output=True
            )
            yield loaded.stderr.decode() if loaded.returncode else None
        elif language in ("js", "nginx"):
            yield None if any(block in example for example in examples) else f"not in examples/:\n{block}"
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text)):
        target = page.parent / file if file else page
        yield None if target.exists() and (not anchor or anchor in anchors(target)) else f"no {file}#{anchor}"
    if page.name == "operations.md":
        usage = subprocess.check_output([BINARY, "--help"], text=True)
        for flag in set(re.findall(r"--[a-z-]+", usage)) - {"--help"}:
            yield None if f"`{flag}`" in text else f"{flag} is missing"


def main():
    with subprocess.Popen([BINARY, "--port", "0"], stderr=subprocess.PIPE, text=True) as service:
        try:
            address = service.stderr.readline().split("http://")[1].strip()
            pages = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
            results = [(page, fault) for page in pages for fault in check(page, address)]
        finally:
            service.kill()
    faults = [f"{page.relative_to(ROOT)}: {fault}" for page, fault in results if fault]
    print(*faults, f"docs: {len(results) - len(faults)} passed, {len(faults)} failed", sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
