"""X-SAMPA, in IPA."""

_LETTERS = r"""
    A ɑ  B β  C ç  D ð  E ɛ  F ɱ  G ɣ  H ɥ  I ɪ  J ɲ  K ɬ  L ʎ  M ɯ  N ŋ  O ɔ  P ʋ  Q ɒ  R ʁ
    S ʃ  T θ  U ʊ  V ʌ  W ʍ  X χ  Y ʏ  Z ʒ  g ɡ  @ ə  { æ  } ʉ  & ɶ  ? ʔ
    1 ɨ  2 ø  3 ɜ  4 ɾ  5 ɫ  6 ɐ  7 ɤ  8 ɵ  9 œ
    d` ɖ  l` ɭ  n` ɳ  r` ɽ  s` ʂ  t` ʈ  z` ʐ  r\` ɻ  @` ɚ  3` ɝ  ts` ʈʂ  dz` ɖʐ
    h\ ɦ  j\ ʝ  l\ ɺ  p\ ɸ  r\ ɹ  s\ ɕ  v\ ʋ  x\ ɧ  z\ ʑ
    B\ ʙ  G\ ɢ  H\ ʜ  I\ ᵻ  J\ ɟ  K\ ɮ  L\ ʟ  M\ ɰ  N\ ɴ  O\ ʘ  R\ ʀ  U\ ᵿ  X\ ħ
    @\ ɘ  3\ ɞ  ?\ ʕ  <\ ʢ  >\ ʡ  !\ ǃ  |\ ǀ  |\|\ ǁ  =\ ǂ
    b_< ɓ  d_< ɗ  g_< ɠ  J\_< ʄ  G\_< ʛ  d`_< ᶑ
"""

# A dotted circle carries each combining mark. An underscore that starts no mark is a tie.
_MARKS = r"""
    : ː  :\ ˑ  " ˈ  % ˌ  ' ʲ  ` ˞  ~ ◌̃  = ◌̩  ^ ꜛ  ! ꜜ  _ ◌͡  -\ ‿
    _" ◌̈  _+ ◌̟  _- ◌̠  _0 ◌̥  _= ◌̩  _> ʼ  _?\ ˤ  _^ ◌̯  _} ◌̚  _~ ◌̃
    _A ◌̘  _a ◌̺  _c ◌̜  _d ◌̪  _e ◌̴  _G ˠ  _h ʰ  _j ʲ  _k ◌̰  _l ˡ  _m ◌̻  _N ◌̼  _n ⁿ
    _O ◌̹  _o ◌̞  _q ◌̙  _r ◌̝  _t ◌̤  _v ◌̬  _w ʷ  _X ◌̆  _x ◌̽
    _T ◌̋  _H ◌́  _M ◌̄  _L ◌̀  _B ◌̏  _F ◌̂  _\ ◌̂  _R ◌̌  _/ ◌̌
    _H_T ◌᷄  _B_L ◌᷅  _R_F ◌᷈
"""

_CELLS = (_LETTERS + _MARKS).replace("◌", "").split()
_IPA = {letter: letter for letter in "abcdefhijklmnopqrstuvwxyz"}
_IPA |= zip(_CELLS[::2], _CELLS[1::2], strict=True)
_LONGEST = max(map(len, _IPA))


def from_xsampa(symbol: str) -> str | None:
    """Convert by longest match; None if any part is not X-SAMPA."""
    ipa, start = "", 0
    while start < len(symbol):
        pieces = (symbol[start : start + size] for size in range(_LONGEST, 0, -1))
        piece = next((piece for piece in pieces if piece in _IPA), None)
        if piece is None:
            return None
        ipa += _IPA[piece]
        start += len(piece)
    return ipa
