preset-field = A field
preset-field-about = Four cells by four.
