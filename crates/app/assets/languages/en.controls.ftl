no-layout = The keyboard's layout cannot be read, so key names are learnt as you type: { $why }
pad-axis = Axis { $number }{ $sign }
pad-button = Button { $number }
pad-go = Go { $arrow }
pad-mod-button = Mod button { $number }
pad-step = { $name }: step { $step } of { $steps }
pad-unknown = The buttons of { $name } are not known yet. Press any of them to say what each should do.
