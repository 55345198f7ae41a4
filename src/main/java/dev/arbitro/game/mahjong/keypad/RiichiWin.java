package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a hand was won, as the keys say it. Each key is a word of {@code /riichi}.
 *
 * @param riichi {@link Riichi#NONE} for an open hand
 */
record RiichiWin(boolean isTsumo, Riichi riichi, Wind seat, Wind round, int dora) implements HowWon {
    static final RiichiWin USUAL = new RiichiWin(false, Riichi.NONE, Wind.SOUTH, Wind.EAST, 0);

    private static final String ONE_MORE_DORA = "+dora";
    private static final int MAX_DORA = 20;

    /** Ippatsu is a riichi too. */
    enum Riichi {
        NONE("dama"),
        DECLARED("riichi"),
        IPPATSU("ippatsu");

        private final String key;

        Riichi(String key) {
            this.key = key;
        }
    }

    /** One key, and the win that it leads to. */
    private record Choice(Text label, String key, RiichiWin win) {}

    @Override
    public Optional<HowWon> after(String key, TappedHand hand) {
        return choices().stream()
                .flatMap(List::stream)
                .filter(choice -> choice.key().equals(key))
                .filter(choice -> hand.isClosed() || choice.win().riichi() == Riichi.NONE)
                .<HowWon>map(Choice::win)
                .findAny();
    }

    @Override
    public String text() {
        return (isTsumo ? "tsumo" : "ron")
                + switch (riichi) {
                    case NONE -> "";
                    case DECLARED -> " riichi";
                    case IPPATSU -> " riichi ippatsu";
                }
                + " seat:" + Notation.of(seat) + " round:" + Notation.of(round) + (dora > 0 ? " dora:" + dora : "");
    }

    @Override
    public void addTo(Reply.Builder page, Keypad keypad) {
        page.paragraph(WORDS.lines("riichi.conditions"));
        for (List<Choice> row : choices()) {
            page.actions(row.stream()
                    .map(choice -> Keys.on(
                            keypad, Keys.marked(choice.label(), choice.win().equals(this)), choice.key()))
                    .toList());
        }
    }

    private List<List<Choice>> choices() {
        return List.of(
                List.of(
                        new Choice(Text.of("Ron"), "ron", new RiichiWin(false, riichi, seat, round, dora)),
                        new Choice(Text.of("Tsumo"), "tsumo", new RiichiWin(true, riichi, seat, round, dora)),
                        new Choice(
                                WORDS.say("key.dora", dora),
                                ONE_MORE_DORA,
                                new RiichiWin(isTsumo, riichi, seat, round, Math.min(dora + 1, MAX_DORA)))),
                Stream.of(Riichi.values())
                        .map(other -> new Choice(
                                WORDS.say("key." + other.key),
                                other.key,
                                new RiichiWin(isTsumo, other, seat, round, dora)))
                        .toList(),
                Wind.ALL.stream()
                        .map(wind -> new Choice(
                                nameOf(wind),
                                "seat:" + Notation.of(wind),
                                new RiichiWin(isTsumo, riichi, wind, round, dora)))
                        .toList(),
                Stream.of(Wind.EAST, Wind.SOUTH)
                        .map(wind -> new Choice(
                                WORDS.say("key.round", nameOf(wind)),
                                "round:" + Notation.of(wind),
                                new RiichiWin(isTsumo, riichi, seat, wind, dora)))
                        .toList());
    }

    private static Text nameOf(Wind wind) {
        return WORDS.say("honour." + (wind.ordinal() + 1));
    }
}
