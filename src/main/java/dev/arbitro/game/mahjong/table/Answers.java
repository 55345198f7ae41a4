package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.check.Instruction;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers a question about a table in one line. */
record Answers(Table table) {

    /** Empty where the board's own first line is the answer. */
    Optional<Text> to(Instruction.Answer question) {
        TableSetup setup = table.setup();
        TableState state = table.state();
        List<Integer> ranking = table.scores().ranking();
        List<Integer> seats = question.seats();
        Set<Integer> inRiichi = state.inRiichi();
        Text nothing = question.remark().mood().nothingRecorded();
        Optional<TableState> playing = Optional.of(state).filter(unused -> table.isOpen());
        return switch (question.remark().subject()) {
            case RIICHI ->
                Optional.of(
                        inRiichi.isEmpty() || !table.isOpen()
                                ? WORDS.say("answer.no-riichi")
                                : WORDS.say("answer.riichi", setup.names(inRiichi), inRiichi.size()));
            case DEALER -> playing.map(now -> WORDS.say("answer.dealer", setup.name(setup.dealer(now))));
            case WIND ->
                playing.filter(unused -> !seats.isEmpty())
                        .map(now -> WORDS.say(
                                "answer.wind",
                                setup.name(seats.get(0)),
                                Names.of(table.sheet().windOf(seats.get(0), now))
                                        .capitalized()));
            case COUNTERS -> playing.map(now -> WORDS.say("answer.counters", now.honba(), now.sticks()));
            case SCORES ->
                Optional.of(Text.join(
                        " · ",
                        ranking.stream()
                                .map(seat -> WORDS.say(
                                        "answer.score",
                                        setup.name(seat),
                                        table.scores().of(seat)))
                                .toList()));
            case LEADER -> Optional.of(standing(ranking.get(0)));
            case LAST -> Optional.of(standing(ranking.get(ranking.size() - 1)));
            case PLAYER ->
                Optional.of(
                        switch (seats.size()) {
                            case 1 -> standing(seats.get(0));
                            case 2 -> gap(seats.get(0), seats.get(1));
                            default -> nothing;
                        });
            case LATEST_HAND -> Optional.of(latestHand().orElse(nothing));
            case WINNER -> playing.map(unused -> latestHand().orElse(nothing));
            case HAND -> Optional.empty();
            case OTHER -> Optional.of(nothing);
        };
    }

    private Optional<Text> latestHand() {
        return table.hands().stream().reduce((earlier, later) -> later).map(TABLES.board(table)::wording);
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
