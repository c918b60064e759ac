"""Load a team from its folder."""

import ast
import hashlib
import importlib
import importlib.machinery
import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from echoline.engine import formulas, limits, soundness
from echoline.engine.cases import Case, load_cases
from echoline.engine.config import Config, load_config
from echoline.engine.declaration import Role, TeamFile, Template
from echoline.engine.declared import Mistake, Source, located
from echoline.engine.places import home
from echoline.engine.saved import saved
from echoline.engine.steps import Step
from echoline.engine.templates import completed, with_required
from echoline.prompts import Refusal, lines

if TYPE_CHECKING:
    from echoline.engine.remote.client import Remote

say = lines("teams")

DEEPEST_NESTING = 8


@dataclass(frozen=True, eq=False)
class Team:
    folder: Path
    file: TeamFile
    roles: Mapping[str, Role]
    templates: dict[str, Template] = field(default_factory=dict)
    nested: dict[str, "Team"] = field(default_factory=dict)
    """The teams that steps run, by what those steps call them."""

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def reader(self) -> str:
        return self.file.reader or self.file.lead

    @cached_property
    def cases(self) -> list[Case]:
        """The team's own requests with their right readings, which serve as examples of its templates."""
        path = self.folder / "cases.jsonl"
        return load_cases(path) if path.exists() else []

    def training(self) -> list[Case]:
        """The cases that are only learnt from, and so may be many."""
        path = self.folder / "training.jsonl"
        return load_cases(path) if path.exists() else []

    def template(self, name: str) -> Template:
        if name not in self.templates:
            if saved(name):
                raise Refusal(lines("saved")("only_local", name=name))
            raise Refusal(say("unknown_template", name=name[:60], team=self.name, known=", ".join(self.templates)))
        return self.templates[name]

    def settings(self, config: Config) -> dict[str, Any]:
        """This team's table of the configuration, checked."""
        given, declared = config.teams.get(self.name, {}), self.file.settings
        if declared is not None:
            scalars = {key: value if type(value) in (int, float) else str(value) for key, value in given.items()}
            for problem in limits.problems(declared, scalars):
                raise Refusal(say("bad_setting", team=self.name, cause=problem.line))
        return given

    def summary(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "title": self.file.title,
            "roles": {
                name: {"description": role.description, "tools": role.tools} for name, role in self.roles.items()
            },
            "templates": {name: {"about": one.about, "slots": list(one.slots)} for name, one in self.templates.items()},
        }

    def function(self, name: str) -> Callable[..., Any]:
        """A function of `tools.py`, which is imported on first need."""
        function: Callable[..., Any] | None = getattr(self._tools, name, None)
        if not callable(function):
            raise Refusal(say("mistake", path=self.folder / "tools.py", cause=f"it has no function {name}"))
        return function

    def remote(self, server: str) -> "Remote":
        from echoline.engine.remote.client import Remote

        return Remote(self.name, self.folder, server, self.file.servers[server], load_config())

    def is_read_only(self, tool: str) -> bool:
        return any(fnmatchcase(tool, listed) for listed in self.file.read_only)

    def lacks(self, tool: str) -> str | None:
        """Why there is no such tool, as far as can be told without running any code or reaching any server."""
        server, _, name = tool.partition(".")
        if not name:
            return None if tool in self._defined or "*" in self._defined else f"tools.py has no function {tool}"
        if server not in self.file.servers:
            return f"there is no {server} under servers"
        recorded = self.remote(server).recorded()
        return None if recorded is None or name in recorded else f"{server} has only {', '.join(recorded)}"

    def described(self, tool: str) -> tuple[str, dict[str, Any]]:
        """What a tool does, and the JSON schema of its arguments."""
        from echoline.engine.schemas import schema_of

        server, _, name = tool.partition(".")
        if not name:
            function = self.function(tool)
            return (inspect.getdoc(function) or "").partition("\n\n")[0], schema_of(function)
        if name not in (offered := self.remote(server).tools()):
            raise Refusal(say("unknown_tool", server=server, tool=name, known=", ".join(offered)))
        return offered[name].description, offered[name].schema

    def inner(self, step: Step) -> tuple["Team", str]:
        """The team that a step of kind `team` runs, and its template."""
        team = self.nested[step.team]
        return team, step.template or next(iter(team.templates))

    def parameters(self, tool: str) -> dict[str, bool] | None:
        """Whether each parameter of a function must be given, if its source alone tells."""
        match [node for node in self._source.body if getattr(node, "name", None) == tool]:
            case [ast.FunctionDef(args=own, decorator_list=[]) | ast.AsyncFunctionDef(args=own, decorator_list=[])]:
                defaults = [*[None] * len(own.args), *own.defaults][len(own.defaults) :] + own.kw_defaults
                pairs = zip([*own.args, *own.kwonlyargs], defaults, strict=True)
                return None if own.kwarg else {one.arg: default is None for one, default in pairs if one.arg != "job"}
        return None

    @cached_property
    def _source(self) -> ast.Module:
        path = self.folder / "tools.py"
        try:
            return formulas.module_of(Source.of(path).text if path.exists() else "")
        except SyntaxError as error:
            raise Refusal(say("mistake_at", path=path, line=error.lineno or 1, cause=error.msg)) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise Refusal(say("mistake", path=path, cause=str(error) or "it nests too deeply")) from None

    @cached_property
    def _defined(self) -> dict[str, bool]:
        """Each name that `tools.py` binds, and whether it is a function written there."""
        tree = self._source
        names: dict[str, bool] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                names[node.name] = names.get(node.name) or node in tree.body
            elif isinstance(node, ast.alias):
                names.setdefault(node.asname or node.name, False)
            elif isinstance(node, ast.Name) and node.col_offset == 0:
                names.setdefault(node.id, False)
        return names

    def published(self) -> list[Callable[..., Any]]:
        """The functions that `published.py` names in `__all__`, if the team has that file."""
        if not (self.folder / "published.py").exists():
            return []
        module = self._module("published")
        return [getattr(module, name) for name in module.__all__]

    @cached_property
    def _tools(self) -> ModuleType:
        return self._module("tools")

    def _module(self, name: str) -> ModuleType:
        """The folder becomes a package of its own, so that its modules can import each other."""
        package = f"_echoline_team_{hashlib.sha256(bytes(self.folder)).hexdigest()[:12]}"
        spec = importlib.machinery.ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(self.folder)]
        sys.modules.setdefault(package, importlib.util.module_from_spec(spec))
        try:
            return importlib.import_module(f"{package}.{name}")
        except Refusal:
            raise
        except Exception as error:
            path, cause = self.folder / f"{name}.py", f"{type(error).__name__}: {error}"
            own = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == path]
            raise Refusal(say("mistake_at", path=path, line=own[-1].lineno if own else 1, cause=cause)) from error


@lru_cache(maxsize=1)
def _built_in() -> dict[str, Path]:
    spec = importlib.util.find_spec("echoline.teams")
    assert spec and spec.origin
    return {file.parent.name: file.parent for file in sorted(Path(spec.origin).parent.glob("*/team.yaml"))}


def team_folders() -> dict[str, Path]:
    """The teams that can be asked for by name: the built-in ones, and those that the user has listed."""
    folders = dict(_built_in())
    listed = [home() / folder.expanduser() for folder in load_config().team_folders]
    listed += map(Path, filter(None, os.environ.get("ECHOLINE_TEAMS", "").split(os.pathsep)))
    for folder in map(Path.resolve, listed):
        name = str(Source.of(folder / "team.yaml").mapping().get("name"))
        if folders.setdefault(name, folder) != folder:
            raise Refusal(say("mistake", path=folder / "team.yaml", cause=f"another team is called {name}"))
    return folders


def named_team(name: str) -> Team:
    folders = team_folders()
    if name not in folders:
        raise Refusal(say("unknown_team", name=name[:200], known=", ".join(folders)))
    return load_team(folders[name])


@lru_cache(maxsize=64)
def load_team(folder: Path, within: tuple[Path, ...] = ()) -> Team:
    """`within` holds the folders of the teams that nest this one."""
    sources = [Source.of(folder / "team.yaml")]
    content = sources[0].mapping()
    with located(sources):
        for name in TeamFile.model_validate(content).include:
            sources.append(Source.of(folder / name))
            content = sources[-1].mapping() | content
        file = TeamFile.model_validate(content)
        team = Team(folder, file, _roles(folder, file))

    declared = dict(file.templates)
    places = {name: [replace(source, under=("templates", name)) for source in sources] for name in declared}
    for path in sorted(folder.glob("templates/*.yaml")):
        places[path.stem] = [Source.of(path)]
        declared[path.stem] = places[path.stem][0].mapping()
    if not declared:
        declared = {name: {"tool": name} for name, is_own in team._defined.items() if is_own and name[0] != "_"}
    if not declared:
        raise Refusal(say("mistake", path=sources[0].path, cause="it has no template, and tools.py has no function"))
    for name in declared:
        with located([*places.get(name, ()), *sources]):
            template = Template.model_validate(completed(team, name, declared))
            team.templates[name] = with_required(team, soundness.in_order(template))
            soundness.check(team, template)
            _nest(team, template, (*within, folder))
    return team


def _roles(folder: Path, file: TeamFile) -> dict[str, Role]:
    """A team with no roles has a lead who may use every tool."""
    roles = {role.name: role for role in map(_role, sorted(folder.glob("roles/*/SKILL.md")))}
    if "lead" not in file.model_fields_set and file.lead not in roles:
        roles = {file.lead: Role(name=file.lead, description="Leads the team.", tools=() if roles else ("*",))} | roles
    for key, role in (("lead", file.lead), ("reader", file.reader or file.lead)):
        if role not in roles:
            raise Mistake(f"there is no roles/{role}/SKILL.md", key)
    return roles


def _role(path: Path) -> Role:
    front, _, body = Source.of(path).text.partition("\n---")
    source = Source(path, front)
    with located([source]):
        given = {key: value for key, value in source.mapping().items() if value is not None}
        role = Role.model_validate({"name": path.parent.name} | given | {"instructions": body.strip()})
        if role.name != path.parent.name:
            raise Mistake(f"the role {role.name} stands in the folder {path.parent.name}", "name")
        return role


def _nest(team: Team, template: Template, within: tuple[Path, ...]) -> None:
    for at, step in enumerate(template.steps):
        if step.kind != "team":
            continue
        is_folder = os.path.isfile(team.folder / step.team / "team.yaml")  # noqa: PTH113 - this takes any name
        folder = (team.folder / step.team).resolve() if is_folder else team_folders().get(step.team)
        if folder is None:
            raise Mistake(f"step {step.id} names {step.team}, which is no team or team folder", "steps", at, "team")
        if folder in within or len(within) >= DEEPEST_NESTING:
            cause = "inside itself" if folder in within else f"more than {DEEPEST_NESTING} deep"
            raise Mistake(f"step {step.id} nests a team {cause}", "steps", at, "team")
        inner = team.nested[step.team] = load_team(folder, within)
        if step.template not in inner.templates and (step.template or len(inner.templates) > 1):
            raise Mistake(f"step {step.id} needs a template: {', '.join(inner.templates)}", "steps", at, "template")
        slots = inner.templates[team.inner(step)[1]].slots
        if unknown := set(step.arguments or ()) - set(slots):
            raise Mistake(f"step {step.id} gives {min(unknown)}, which is no slot of {inner.name}", "steps", at, "with")
        required = {name for name, slot in slots.items() if slot.required}
        if lacking := required - {*(step.arguments or ()), *template.slots}:
            raise Mistake(f"step {step.id} must give {min(lacking)} to {inner.name}", "steps", at, "with")
