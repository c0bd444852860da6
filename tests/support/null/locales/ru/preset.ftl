preset-field = Поле
preset-field-about = Четыре клетки на четыре.
