package dev.arbitro.game.mahjong.rules;

/** A way for fourteen tiles to be complete. Each family of rules allows some of them. */
public enum WinningShape {
    /** Four sets and a pair. */
    SETS(0),
    /** The nine knitted tiles, a set and a pair. */
    KNITTED_SETS(3),
    /** Seven different pairs. */
    SEVEN_PAIRS(4),
    /** Seven pairs, where four alike make two. */
    ANY_SEVEN_PAIRS(4),
    /** Fourteen different tiles from the honours and the knitted nine. */
    HONOURS_AND_KNITTED(4),
    /** Every terminal and honour, one of them twice. */
    THIRTEEN_ORPHANS(4);

    private final int concealedSets;

    WinningShape(int concealedSets) {
        this.concealedSets = concealedSets;
    }

    /** For how many sets the concealed tiles must have room: with four, the shape allows no meld. */
    public int concealedSets() {
        return concealedSets;
    }

    /** Whether it is made of sets and a pair. */
    public boolean hasSets() {
        return concealedSets < 4;
    }

    /** The {@link Kinds} that are worth trying on a waiting hand with these concealed tiles: no other can give it the shape. */
    public long mayComplete(TileCounts concealed) {
        return switch (this) {
            case SETS -> Decomposition.mayComplete(concealed);
            case KNITTED_SETS ->
                Knit.sharing(concealed, 8).isEmpty()
                        ? 0
                        : Knit.within(concealed)
                                .map(knit -> Decomposition.mayComplete(concealed.minus(knit.nine())))
                                .orElse(Kinds.ALL);
            case SEVEN_PAIRS, ANY_SEVEN_PAIRS -> concealed.pairs() + concealed.quads() == 6 ? Kinds.ALL : 0;
            case HONOURS_AND_KNITTED, THIRTEEN_ORPHANS -> concealed.kinds() >= 12 ? Kinds.ALL : 0;
        };
    }

    /** Whether a full hand with these concealed tiles has the shape. */
    public boolean fits(TileCounts concealed) {
        return switch (this) {
            case SETS -> Decomposition.exists(concealed);
            case KNITTED_SETS ->
                Knit.within(concealed)
                        .filter(knit -> SETS.fits(concealed.minus(knit.nine())))
                        .isPresent();
            case SEVEN_PAIRS -> concealed.pairs() == 7;
            case ANY_SEVEN_PAIRS -> concealed.pairs() + concealed.quads() == 7;
            case HONOURS_AND_KNITTED ->
                concealed.kinds() == Hand.FULL && Knit.around(concealed).isPresent();
            case THIRTEEN_ORPHANS ->
                concealed.kinds() == 13 && concealed.orphans().size() == Hand.FULL;
        };
    }
}
