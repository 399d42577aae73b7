"""ARPAbet and TIMIT's labels, in IPA."""


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


# The last four are British vowels, from the BEEP dictionary.
VOWELS = _pairs(
    "aa=ɑ ae=æ ah=ʌ ao=ɔ aw=aʊ ax=ə axr=ɚ ay=aɪ eh=ɛ er=ɝ ey=eɪ ih=ɪ ix=ɨ iy=i ow=oʊ oy=ɔɪ "
    "uh=ʊ uw=u ux=ʉ ia=ɪə ea=ɛə ua=ʊə oh=ɒ"
)
_CONSONANTS = _pairs(
    "b=b ch=t͡ʃ d=d dh=ð dx=ɾ el=l̩ em=m̩ en=n̩ f=f g=ɡ hh=h jh=d͡ʒ k=k l=l m=m n=n ng=ŋ nx=ɾ̃ "
    "p=p q=ʔ r=ɹ s=s sh=ʃ t=t th=θ v=v w=w wh=ʍ y=j z=z zh=ʒ"
)
# A closure is a stop without its release, which TIMIT labels apart.
_TIMIT = _pairs("ax-h=ə̥ eng=ŋ̍ hv=ɦ bcl=b̚ dcl=d̚ gcl=ɡ̚ pcl=p̚ tcl=t̚ kcl=k̚")

_STRESS = {"0": "", "1": "ˈ", "2": "ˌ"}
_REDUCED = {"ah0": "ə", "er0": "ɚ"}


def from_arpabet(symbol: str) -> str | None:
    label = symbol.lower()
    if label[-1:] in _STRESS and label[:-1] in VOWELS:
        return _REDUCED.get(label) or _STRESS[label[-1]] + VOWELS[label[:-1]]
    return VOWELS.get(label) or _CONSONANTS.get(label)


def from_timit(symbol: str) -> str | None:
    return _TIMIT.get(symbol.lower()) or from_arpabet(symbol)
