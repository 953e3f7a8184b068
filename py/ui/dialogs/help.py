"""The help, which is only text."""

from ui.dialogs import Dialog


class Help(Dialog):
    element = "help-dialog"


DIALOG = Help
