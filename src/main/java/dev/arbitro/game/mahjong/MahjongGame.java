package dev.arbitro.game.mahjong;

/** The two mahjong games, with their commands and settings. */
public final class MahjongGame {

    private static final Bundle WORDS = Bundle.of(MahjongGame.class, "messages");

    private MahjongGame() {}

    public static Game singleSuit() {
        return Game.of("single-suit", WORDS, new MahjongCommand(new RiichiCommand()))
                .withChapter(new SingleSuitChapter());
    }

    public static Game riichi() {
        return Game.of("riichi", WORDS, new RiichiCommand(), new WaitsCommand(), new PointsCommand())
                .withSettings(RuleChoice.SETTING, HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA)
                .withDrawer(new TileDrawer())
                .withChapter(new RiichiChapter());
    }
}
