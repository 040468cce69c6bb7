"""The grammar of the op language: for Lark, for Pygments, and for editors that read TextMate grammars."""
