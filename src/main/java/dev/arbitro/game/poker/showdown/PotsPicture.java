package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.ArrayList;
import java.util.List;

/** A panel for each pot, with its size and those who can win it, and one for an uncalled bet. */
record PotsPicture(Pots pots, MoneyFormat format, PlayerNames players) implements Picture.Drawing {
    private static final int HEADING_HEIGHT = 58;
    private static final int LINE_HEIGHT = 34;
    private static final int NAMES_PER_LINE = 4;
    private static final int NAME_WIDTH = (RIGHT - LEFT) / NAMES_PER_LINE;

    private record Panel(Text name, Money chips, List<Player> players, Ink ink) {
        int height() {
            return HEADING_HEIGHT + LINE_HEIGHT * ((players.size() + NAMES_PER_LINE - 1) / NAMES_PER_LINE);
        }
    }

    @Override
    public byte[] png(Language language) {
        List<Panel> panels = panels();
        Canvas canvas = new Canvas(2 * MARGIN
                - GAP
                + panels.stream().mapToInt(panel -> panel.height() + GAP).sum());
        int top = MARGIN;
        for (Panel panel : panels) {
            draw(canvas, panel, top, language);
            top += panel.height() + GAP;
        }
        return canvas.png();
    }

    private List<Panel> panels() {
        List<Panel> panels = new ArrayList<>();
        for (Pot pot : pots.all()) {
            panels.add(new Panel(PotWords.name(panels.size(), pots), pot.chips(), pot.players(), Ink.GOLD));
        }
        if (panels.isEmpty()) {
            panels.add(new Panel(WORDS.say("pot.only"), Money.ZERO, List.of(), Ink.MIST));
        }
        pots.uncalled()
                .ifPresent(back -> panels.add(
                        new Panel(WORDS.say("picture.uncalled"), back.chips(), List.of(back.player()), Ink.MIST)));
        return panels;
    }

    private void draw(Canvas canvas, Panel panel, int top, Language language) {
        TableArt.drawPanel(canvas, top, panel.height(), false);
        int right = TableArt.writeBefore(
                canvas, format.of(panel.chips()).plain(language), NAME, RIGHT, top + BASELINE, panel.ink());
        canvas.write(NAME.fit(panel.name().plain(language), right - GAP - LEFT), NAME, LEFT, top + BASELINE, Ink.IVORY);

        for (int place = 0; place < panel.players().size(); place++) {
            String name = DETAIL.fit(players.drawn(panel.players().get(place), language), NAME_WIDTH - GAP);
            canvas.write(
                    name,
                    DETAIL,
                    LEFT + place % NAMES_PER_LINE * NAME_WIDTH,
                    top + BASELINE + LINE_HEIGHT * (1 + place / NAMES_PER_LINE),
                    Ink.MIST);
        }
    }
}
