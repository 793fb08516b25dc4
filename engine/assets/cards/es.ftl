title = Duelo de brasas
levels = Niveles
scores = Puntos
settings = Ajustes
level = Nivel { $number }
page = Página { $number } de { $count }
language = Idioma
volume = Volumen
quick = Turnos rápidos
    .tip = Acorta las jugadas del rival
name = Nombre
you = Tú
wins = { $count ->
    [one] una victoria
   *[other] { $count } victorias
}
find-me = Búscame

slime = Limo
bat = Murciélago
skull = Calavera
strike = Golpe
    .text = Inflige [b]{ $power }[/b]
blaze = Llamarada
    .text = Inflige [b][color=red]{ $power }[/color][/b]
mend = Cura
    .text = Sana [b]{ $power }[/b]
energy = { $count ->
    [0] No quedan cartas por jugar
    [one] Juega una carta más
   *[other] Juega { $count } cartas más
}
end-turn = Pasar turno
bites = { $foe } muerde y quita { $power }
won = ¡Victoria para { $name }!
lost = La llama se ha apagado
back = Volver
