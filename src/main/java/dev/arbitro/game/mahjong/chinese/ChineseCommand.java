package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.reading.CheckedHand;
import dev.arbitro.game.mahjong.chinese.reading.ChineseGrammar;
import dev.arbitro.game.mahjong.chinese.reading.ChineseReader;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.hints.NextWords;
import dev.arbitro.game.mahjong.hints.TileHints;
import dev.arbitro.game.mahjong.keypad.WinKeypad;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import java.util.List;
import java.util.Optional;

/**
 * {@code /mcr} or {@code /hk}, which tell from the text what is asked; or that family's part in {@code /waits} or
 * {@code /points}.
 */
public record ChineseCommand(Family family, Subject subject) implements Command {
    private static final Usage MCR = Usage.of(
            "mcr",
            "hand",
            WORDS,
            List.of(
                    "2345567p333z pon:222z +5p seat:S round:S",
                    "123789m12378p55s +9p tsumo flowers:2",
                    "147m258p369s2355m",
                    "all pungs, half flush, self-drawn"));
    private static final Usage HK = Usage.of(
            "hk",
            "hand",
            WORDS,
            List.of(
                    "3344z pon:222z chi:123p chi:234p +4z seat:W round:E",
                    "234m567p2245s chi:678m +3s tsumo seat:E flowers:13 seasons:2",
                    "5 faan self-drawn limit:13 spicy:full"));

    private static final List<String> WIN_WORDS = List.of(
            "tsumo",
            "ron",
            "flowers:",
            "seat:E",
            "seat:S",
            "seat:W",
            "seat:N",
            "round:E",
            "round:S",
            "round:W",
            "round:N",
            "last-tile",
            "haitei",
            "houtei",
            "rinshan",
            "chankan",
            "rules:chinese",
            "seasons:",
            "min:",
            "limit:13",
            "spicy:full",
            "pay:shared",
            "seven-pairs:on");

    /** What a text may be about. */
    public enum Subject {
        ANYTHING,
        WAITS,
        WIN
    }

    @Override
    public Usage usage() {
        return family == Family.MCR ? MCR : HK;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return ChineseScorer.rule(read(input, request), input.end());
    }

    /** A hand's worth of tiles, where the text names the family or the chat plays it. */
    @Override
    public boolean recognizes(Input input, Request request) {
        return Family.namedIn(input).orElseGet(() -> Family.of(request.settings())) == family
                && reader(request).sketch(input).parts().tiles().size() >= Hand.WAITING - 3;
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Buttons.apply(read(input, Request.outsideChat(Language.EN)), change)
                .map(Asked::line);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return reader(request).corrected(input, correction);
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(WinKeypad.of(family));
    }

    @Override
    public Hints hints(Input input, Request request) {
        if (subject == Subject.WIN) {
            return Hints.NONE;
        }
        return new TileHints(
                        subject == Subject.WAITS ? Hand.WAITING : Hand.FULL,
                        text -> reader(request)
                                .read(text, parts -> parts.tiles().all(), Notation::of),
                        whole -> NextWords.among(WIN_WORDS, whole, text -> read(text, request)))
                .on(input);
    }

    private Asked read(Input input, Request request) {
        return reader(request).read(input, parts -> asked(new CheckedHand(parts, Optional.empty())), Asked::line);
    }

    private Asked asked(CheckedHand hand) {
        return switch (subject) {
            case ANYTHING -> hand.any();
            case WAITS -> hand.waiting();
            case WIN -> hand.win();
        };
    }

    private Reader<ChineseGrammar> reader(Request request) {
        return ChineseReader.of(family, request, subject == Subject.WAITS);
    }
}
