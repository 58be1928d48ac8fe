# zsh complete.zsh LINE: types LINE and a tab into a real zsh, and prints what that shows.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'autoload compinit; compinit -u -D; source <(dockit completions zsh); LISTMAX=999; echo "is""ready"'
zpty -r shell text '*isready*'
# Control-U clears the line, and the echo marks the end of what the tab printed.
zpty -w shell "$1"$'\t\C-u''echo "is""done"'
zpty -r shell text '*isdone*'
print -r -- $text
zpty -d shell
