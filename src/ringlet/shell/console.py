"""The interactive prompt."""

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from ringlet.shell.commands import ExitShell, host_line, version_line
from ringlet.shell.completion import CqlCompleter
from ringlet.shell.highlighting import LEXER, STYLE
from ringlet.shell.history import open_history
from ringlet.shell.output import harmless
from ringlet.shell.pager import Pager, StopPaging
from ringlet.shell.script import is_complete
from ringlet.shell.shell import Shell


class Console:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._completer = CqlCompleter(shell)
        self._prompt: PromptSession[str] = PromptSession(
            multiline=True,
            prompt_continuation=lambda width, *_: "... ".rjust(width),
            lexer=LEXER,
            style=STYLE,
            include_default_pygments_style=False,
            completer=self._completer,
            complete_while_typing=False,
            reserve_space_for_menu=4,
            history=open_history(),
            key_bindings=_key_bindings(),
            enable_suspend=True,
        )

    def run(self, greeting: str | None = None) -> None:
        shell = self._shell
        for line in (host_line(shell), version_line(shell), "Use HELP for help, Tab to complete, EXIT to leave."):
            shell.output.say(line)
        if greeting:
            shell.output.say(greeting)
        while True:
            try:
                self._run(self._prompt.prompt(self._prompt_text()))
            except KeyboardInterrupt:
                continue
            except (EOFError, ExitShell):
                return

    def _run(self, text: str) -> None:
        shell = self._shell
        if shell.preferences.paging and shell.output.is_terminal:
            shell.output.pager = Pager().write
        try:
            shell.run_typed(text)
        except StopPaging:
            pass
        except KeyboardInterrupt:
            shell.output.error("\nInterrupted.")
        finally:
            shell.output.pager = None
            self._completer.forget()

    def _prompt_text(self) -> str:
        client = self._shell.session.backend.client
        user = f"{client.role}@" if client.role else ""
        keyspace = f":{client.keyspace}" if client.keyspace else ""
        return harmless(f"{user}ringlet{keyspace}> ")


def _key_bindings() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("enter")
    def run_if_complete(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state and buffer.complete_state.current_completion:
            buffer.complete_state = None
        elif is_complete(buffer.text):
            buffer.validate_and_handle()
        else:
            # Copying the margin would add spaces to a string that spans lines.
            buffer.newline(copy_margin=False)

    @bindings.add("escape", "enter")
    def break_line(event: KeyPressEvent) -> None:
        event.current_buffer.newline(copy_margin=False)

    return bindings
