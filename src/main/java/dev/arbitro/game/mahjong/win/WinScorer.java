package dev.arbitro.game.mahjong.win;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.query.AtTable;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says what a win is worth at a table, as {@code /riichi} or {@code /points} would. */
public final class WinScorer {
    /** The topics of the words that a table supplies. */
    private static final Set<Object> SUPPLIED = Set.of(
            HandWord.RON,
            HandWord.SEAT,
            HandWord.ROUND,
            RiichiWord.HONBA,
            RiichiWord.STICKS,
            RiichiWord.PLAYERS,
            RiichiWord.RULES,
            HouseSwitch.KUITAN,
            HouseSwitch.KIRIAGE,
            HouseSwitch.AKA);

    private WinScorer() {}

    /** Its refusals have their positions and repairs in the line that the grammar read. */
    public static Appraised score(WinGrammar win, AtTable at) {
        CheckedWin checked = checked(win, at);
        RuleChoice rules = new RuleChoice(at.preset(), RuleChoice.Source.TEXT);
        Outcome outcome = win.hasTiles() ? RiichiCommand.rule(checked, rules) : PointsCommand.rule(checked, rules);
        if (outcome instanceof Refusal refusal) {
            throw refusal.toException();
        }
        return (Appraised) outcome;
    }

    /** Refuses a seat, a count or a way to win that differs from the table's, in a win whose value is given otherwise. */
    public static void check(WinGrammar win, AtTable at) {
        checked(win, at);
    }

    /** Scores a whole text of {@code /riichi} or {@code /points}, with the table's facts in place of its own. */
    public static Appraised rescore(Input text, Language language, AtTable at) {
        Reader<WinGrammar> reader = HandReader.of(language);
        List<Word> outdated = reader.sketch(text).said().stream()
                .filter(said -> SUPPLIED.contains(said.topic()))
                .map(Reading.Said::word)
                .toList();
        return reader.read(
                Input.of(text.without(outdated)),
                win -> score(win, at),
                ruling -> ruling.reply().commandLine().orElseThrow());
    }

    private static CheckedWin checked(WinGrammar win, AtTable at) {
        return new CheckedWin(win, at.houseSwitches(), Optional.of(at));
    }
}
