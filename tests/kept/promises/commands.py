"""The commands, with their flags and arguments, and what a later release has lost of them."""

import click


def take():
    from service.cli import main

    return described(main, "sobremesa")


def described(command, name):
    flags, arguments = {}, []
    for one in command.params:
        facts = {
            "required": one.required,
            "values": 0 if getattr(one, "is_flag", False) else one.nargs,
            "repeats": one.multiple,
            "choices": list(getattr(one.type, "choices", ())),
            "variable": one.envvar,
        }
        if isinstance(one, click.Argument):
            arguments.append(facts)
        elif not one.hidden:
            flags |= dict.fromkeys(one.opts + one.secondary_opts, facts)
    found = {name: flags | {f"argument {n}": facts for n, facts in enumerate(arguments, 1)}}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            found |= described(command.get_command(context, word), f"{name} {word}")
    return found


def losses(then, now):
    for command, old in then.items():
        lost = _losses(old, now[command]) if command in now else ["the command is gone"]
        yield from (f"{command}: {loss}" for loss in lost)


def _losses(then, now):
    for name, new in now.items():
        if new["required"] and not then.get(name, {}).get("required"):
            yield f"{name} is now required"
    for name, old in then.items():
        if not (new := now.get(name)):
            yield f"{name} is gone"
            continue
        if new["values"] not in (old["values"], -1) or (old["repeats"] and not new["repeats"]):
            yield f"{name} takes another number of values"
        if new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
            yield f"{name} has fewer choices"
        if old["variable"] not in (None, new["variable"]):
            yield f"{name} no longer reads {old['variable']}"
