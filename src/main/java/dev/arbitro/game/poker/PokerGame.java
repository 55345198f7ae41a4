package dev.arbitro.game.poker;

/** The poker commands and settings. */
public final class PokerGame {

    private static final Bundle WORDS = Bundle.of(PokerGame.class, "messages");

    private PokerGame() {}

    public static Game create() {
        Chapter chapter = new PokerChapter();
        Command poker = new PokerCommand(new RuleBook(List.of(chapter)));
        return Game.of("poker", WORDS, poker, new ShowdownCommand(), new OddsCommand())
                .withSettings(GameOptions.GAME, GameOptions.LOWEST)
                .withDrawer(new CardDrawer())
                .withChapter(chapter);
    }
}
