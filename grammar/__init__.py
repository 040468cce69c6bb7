"""The Lark grammar of the op language."""
