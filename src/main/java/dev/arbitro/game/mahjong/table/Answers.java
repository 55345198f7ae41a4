package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.check.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers a question about a table in one line. */
record Answers(Table table) {

    /** Empty where the board's own first line is the answer. */
    Optional<Text> to(Instruction.Answer question) {
        TableSetup setup = table.setup();
        List<Integer> ranking = table.scores().ranking();
        List<Integer> seats = question.seats();
        Set<Integer> inRiichi = table.state().inRiichi();
        Text nothing = question.remark().mood().nothingRecorded();
        return Optional.ofNullable(
                switch (question.remark().subject()) {
                    case RIICHI ->
                        inRiichi.isEmpty() || !table.isOpen()
                                ? WORDS.say("answer.no-riichi")
                                : WORDS.say("answer.riichi", setup.names(inRiichi), inRiichi.size());
                    case DEALER -> table.isOpen() ? WORDS.say("answer.dealer", setup.name(table.dealer())) : null;
                    case LEADER -> standing(ranking.get(0));
                    case LAST -> standing(ranking.get(ranking.size() - 1));
                    case PLAYER ->
                        switch (seats.size()) {
                            case 1 -> standing(seats.get(0));
                            case 2 -> gap(seats.get(0), seats.get(1));
                            default -> nothing;
                        };
                    case STICKS ->
                        table.isOpen()
                                ? WORDS.say(
                                        table.state().sticks() == 0 ? "answer.no-sticks" : "answer.sticks",
                                        table.state().sticks())
                                : null;
                    case HAND -> null;
                    case OTHER -> nothing;
                });
    }

    /** Measured against the best of the others. */
    private Text standing(int seat) {
        List<Integer> ranking = table.scores().ranking();
        return gap(seat, ranking.get(ranking.get(0) == seat ? 1 : 0));
    }

    private Text gap(int seat, int rival) {
        Points scores = table.scores();
        int lead = scores.of(seat) - scores.of(rival);
        return WORDS.say(
                lead == 0 ? "answer.level" : lead > 0 ? "answer.ahead" : "answer.behind",
                table.setup().name(seat),
                scores.of(seat),
                Math.abs(lead),
                table.setup().name(rival));
    }
}
