"""Finding files and folders, and the rules for their names."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from posixpath import basename, dirname, splitext

from knowu_env.world import World
from knowu_env.world.records.files import File, Folder

ROOT = "Internal storage"

_FORBIDDEN = '\\/:*?"<>|'
_LONGEST_NAME = 120


def stored(world: World) -> list[File]:
    """Every file outside the trash, the newest first."""
    files = [file for file in world.all(File) if not file.in_trash]
    return sorted(files, key=lambda file: file.modified, reverse=True)


def files_in(world: World, path: str) -> list[File]:
    return [file for file in stored(world) if file.folder == path]


def folders_in(world: World, path: str) -> list[Folder]:
    folders = [folder for folder in world.all(Folder) if dirname(folder.path) == path]
    return sorted(folders, key=lambda folder: folder.path.casefold())


def matching(world: World, query: str) -> list[File]:
    words = query.casefold().split()
    return [file for file in stored(world) if all(word in file.name.casefold() for word in words)]


def folder_name(path: str) -> str:
    return basename(path) or ROOT


def names_in(world: World, path: str) -> set[str]:
    """Case-folded, since names that differ only in case clash."""
    names = [file.name for file in files_in(world, path)]
    names += [basename(folder.path) for folder in folders_in(world, path)]
    return {name.casefold() for name in names}


def name_problem(name: str, taken: set[str]) -> str:
    """Why a file or folder can't have this name; empty if it can."""
    if not name:
        return "Enter a name"
    if len(name) > _LONGEST_NAME:
        return f"Use at most {_LONGEST_NAME} characters"
    if any(character in _FORBIDDEN or character < " " for character in name):
        return f"A name can’t contain {' '.join(_FORBIDDEN)}"
    if name.startswith(".") or name.endswith("."):
        return "A name can’t start or end with a dot"
    return "That name is already used in this folder" if name.casefold() in taken else ""


def without_clashes(world: World, arriving: Iterable[File]) -> list[File]:
    """Numbers each file whose name is taken in its folder: ``lease (1).pdf``."""
    taken: dict[str, set[str]] = {}
    settled = []
    for file in arriving:
        if file.folder not in taken:
            taken[file.folder] = names_in(world, file.folder)
        name = _free_name(file.name, taken[file.folder])
        taken[file.folder].add(name.casefold())
        settled.append(replace(file, name=name))
    return settled


def _free_name(name: str, taken: set[str]) -> str:
    stem, extension = splitext(name)
    names = (f"{stem} ({number}){extension}" if number else name for number in count())
    return next(each for each in names if each.casefold() not in taken)
