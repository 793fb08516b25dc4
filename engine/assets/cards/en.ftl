title = Ember Duel
levels = Levels
scores = Scores
settings = Settings
level = Level { $number }
page = Page { $number } of { $count }
language = Language
volume = Volume
quick = Quick turns
    .tip = Shortens the foe's moves
name = Name
you = You
wins = { $count ->
    [one] one win
   *[other] { $count } wins
}
find-me = Find me

slime = Slime
bat = Bat
skull = Skull
strike = Strike
    .text = Deal [b]{ $power }[/b]
blaze = Blaze
    .text = Deal [b][color=red]{ $power }[/color][/b]
mend = Mend
    .text = Heal [b]{ $power }[/b]
energy = { $count ->
    [0] No cards left to play
    [one] Play one more card
   *[other] Play { $count } more cards
}
end-turn = End turn
bites = { $foe } bites for { $power }
won = { $name } wins!
lost = The flame has gone out
back = Back
