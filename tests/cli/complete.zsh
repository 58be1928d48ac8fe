# zsh complete.zsh LINE: types LINE and a tab into a real zsh, and prints what that shows.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'autoload compinit; compinit -u -D; source <(dockit completions zsh); bindkey -e; echo "is""ready"'
zpty -r shell text '*isready*'
# After the tab, the line is turned into an echo of itself, with a mark at its end.
zpty -w shell "$1"$'\t\C-e'' is""done'$'\C-a''echo '
zpty -r shell text '*isdone*'
print -r -- $text
zpty -d shell
