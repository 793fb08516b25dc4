struct Params { unused: f32 }
