package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * How a hand of Chinese Official or Hong Kong mahjong was won, as the keys say it.
 *
 * @param countsFlowers whether one key adds a flower, as in Chinese Official, or each flower has its own
 * @param on the keys that are switched on
 */
record ChineseWin(boolean countsFlowers, boolean isSelfDrawn, Wind seat, Wind round, int flowers, Set<String> on)
        implements HowWon {
    private static final String ONE_MORE_FLOWER = "+flower";
    private static final String NO_FLOWERS = "flowers:0";
    private static final String LAST_OF_WALL = "wall";
    private static final String KONG = "kong";
    private static final String LAST_TILE = "last-tile";

    static ChineseWin usual(boolean countsFlowers) {
        return new ChineseWin(countsFlowers, false, Wind.SOUTH, Wind.EAST, 0, Set.of());
    }

    /** One key, and the win that it leads to. */
    private record Choice(Text label, String key, ChineseWin win, boolean isChosen) {}

    @Override
    public Optional<HowWon> after(String key, TappedHand hand) {
        return choices().stream()
                .flatMap(List::stream)
                .filter(choice -> choice.key().equals(key))
                .<HowWon>map(Choice::win)
                .findAny();
    }

    @Override
    public String text() {
        StringJoiner text = new StringJoiner(" ").add(isSelfDrawn ? "tsumo" : "ron");
        for (String key : on.stream().sorted().toList()) {
            text.add(
                    switch (key) {
                        case LAST_OF_WALL -> isSelfDrawn ? "haitei" : "houtei";
                        case KONG -> isSelfDrawn ? "rinshan" : "chankan";
                        default -> key;
                    });
        }
        text.add("seat:" + Notation.of(seat)).add("round:" + Notation.of(round));
        return (countsFlowers ? text.add("flowers:" + flowers) : text).toString();
    }

    @Override
    public void addTo(Reply.Builder page, Keypad keypad) {
        page.paragraph(WORDS.lines(countsFlowers ? "mcr.conditions" : "hk.conditions"));
        for (List<Choice> row : choices()) {
            // Eight flowers are more than a row of buttons on Discord, where a menu holds them.
            page.actions(row.stream()
                    .map(choice -> Keys.on(keypad, Keys.marked(choice.label(), choice.isChosen()), choice.key()))
                    .map(key -> row.size() == Flower.ALL.size() ? key.inMenu(WORDS.say("key.bonus-tiles")) : key)
                    .toList());
        }
    }

    private List<List<Choice>> choices() {
        List<Choice> ways = new ArrayList<>(List.of(
                way(false, "ron"),
                way(true, "tsumo"),
                toggle(WORDS.say("key.wall"), LAST_OF_WALL),
                toggle(WORDS.say(isSelfDrawn ? "key.replacement" : "key.robbed"), KONG)));
        List<List<Choice>> rows = new ArrayList<>(List.of(ways, winds(true), winds(false)));
        if (countsFlowers) {
            ChineseWin more =
                    new ChineseWin(true, isSelfDrawn, seat, round, (flowers + 1) % (Flower.ALL.size() + 1), on);
            rows.add(List.of(
                    new Choice(WORDS.say("key.flowers", flowers), ONE_MORE_FLOWER, more, false),
                    toggle(WORDS.say("key.last-tile"), LAST_TILE)));
        } else {
            ways.add(toggle(WORDS.say("key.no-flowers"), NO_FLOWERS));
            rows.add(Flower.ALL.stream().map(this::toggle).toList());
        }
        return rows;
    }

    private Choice way(boolean drawn, String key) {
        ChineseWin win = new ChineseWin(countsFlowers, drawn, seat, round, flowers, on);
        return new Choice(WORDS.say("key." + key), key, win, drawn == isSelfDrawn);
    }

    private List<Choice> winds(boolean isSeat) {
        return Wind.ALL.stream()
                .map(wind -> new Choice(
                        WORDS.say(isSeat ? "key.seat" : "key.round", WORDS.say("honour." + (wind.ordinal() + 1))),
                        (isSeat ? "seat:" : "round:") + Notation.of(wind),
                        new ChineseWin(
                                countsFlowers, isSelfDrawn, isSeat ? wind : seat, isSeat ? round : wind, flowers, on),
                        wind == (isSeat ? seat : round)))
                .toList();
    }

    private Choice toggle(Flower flower) {
        String kind = flower.isSeason() ? "seasons" : "flowers";
        return toggle(WORDS.say("key.one-of-" + kind, flower.number()), kind + ":" + flower.number());
    }

    /** "No flowers" and any flower or season switch each other off. */
    private Choice toggle(Text label, String key) {
        Set<String> next = new HashSet<>(on);
        if (!next.remove(key)) {
            next.removeIf(other ->
                    key.contains(":") && other.contains(":") && (key.equals(NO_FLOWERS) || other.equals(NO_FLOWERS)));
            next.add(key);
        }
        return new Choice(
                label, key, new ChineseWin(countsFlowers, isSelfDrawn, seat, round, flowers, next), on.contains(key));
    }
}
