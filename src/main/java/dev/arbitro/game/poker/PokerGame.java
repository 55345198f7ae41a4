package dev.arbitro.game.poker;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Game;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.book.PokerChapter;
import dev.arbitro.game.poker.chop.ChopCommand;
import dev.arbitro.game.poker.draw.CardDrawer;
import dev.arbitro.game.poker.hand.PokerCommand;
import dev.arbitro.game.poker.ledger.LedgerCommand;
import dev.arbitro.game.poker.odds.OddsCommand;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.settle.SettleCommand;
import dev.arbitro.game.poker.showdown.ShowdownCommand;
import java.util.List;

/** The poker commands and settings. */
public final class PokerGame {

    private static final Bundle WORDS = Bundle.of(PokerGame.class, "messages");

    private PokerGame() {}

    public static Game create() {
        Chapter chapter = new PokerChapter();
        RuleBook book = new RuleBook(List.of(chapter));
        return Game.of(
                        "poker",
                        WORDS,
                        new PokerCommand(book),
                        new ShowdownCommand(book),
                        new OddsCommand(book),
                        new LedgerCommand(),
                        new SettleCommand(),
                        new ChopCommand())
                .withLeagues(List.of(LedgerCommand.LEAGUE))
                .withSettings(
                        CardSettings.GAME,
                        CardSettings.LOWEST,
                        CardSettings.CHIP,
                        WildSettings.WILD,
                        WildSettings.JOKERS,
                        WildSettings.BUG,
                        WildSettings.COPIES,
                        WildSettings.NATURAL)
                .withDrawer(new CardDrawer())
                .withChapter(chapter);
    }
}
