"""Find allophones and phoneme classes in transcribed corpora."""
