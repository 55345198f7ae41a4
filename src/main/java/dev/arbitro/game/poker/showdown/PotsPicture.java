package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.Strips;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Ink;
import java.util.List;

/** A panel for each pot, with its size and those who can win it, and one for an uncalled bet. */
record PotsPicture(Pots pots, MoneyFormat format, PlayerNames players, Language language) {
    private static final int HEADING_HEIGHT = 58;
    private static final int LINE_HEIGHT = 34;
    private static final int NAMES_PER_LINE = 4;
    private static final int NAME_WIDTH = (RIGHT - LEFT) / NAMES_PER_LINE;

    byte[] png() {
        Strips strips = new Strips();
        for (int number = 0; number < pots.all().size(); number++) {
            Pot pot = pots.all().get(number);
            addPanel(strips, PotWords.name(number, pots), pot.chips(), pot.players(), Ink.GOLD);
        }
        if (pots.all().isEmpty()) {
            addPanel(strips, WORDS.say("pot.only"), Money.ZERO, List.of(), Ink.MIST);
        }
        Text uncalled = WORDS.say("picture.uncalled");
        pots.uncalled().ifPresent(back -> addPanel(strips, uncalled, back.chips(), List.of(back.player()), Ink.MIST));
        return strips.png();
    }

    private void addPanel(Strips strips, Text name, Money chips, List<Player> entrants, Ink ink) {
        int lines = (entrants.size() + NAMES_PER_LINE - 1) / NAMES_PER_LINE;
        strips.addPanel(HEADING_HEIGHT + LINE_HEIGHT * lines, false, (canvas, top) -> {
            int right =
                    TableArt.writeBefore(canvas, format.of(chips).plain(language), NAME, RIGHT, top + BASELINE, ink);
            TableArt.writeName(canvas, name.plain(language), right - GAP - LEFT, top);
            for (int place = 0; place < entrants.size(); place++) {
                String player = DETAIL.fit(players.drawn(entrants.get(place), language), NAME_WIDTH - GAP);
                int baseline = top + BASELINE + LINE_HEIGHT * (1 + place / NAMES_PER_LINE);
                canvas.write(player, DETAIL, LEFT + place % NAMES_PER_LINE * NAME_WIDTH, baseline, Ink.MIST);
            }
        });
    }
}
