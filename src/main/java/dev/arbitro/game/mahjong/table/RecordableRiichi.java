package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Json;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.table.board.WinMenus;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.check.HandScorer;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** {@code /riichi}, with a button that records the ruled hand at a table that is open in the same place. */
public final class RecordableRiichi implements Command {
    private static final int MAX_TABLES_OFFERED = 4;

    private final Command riichi;

    public RecordableRiichi(Command riichi) {
        this.riichi = riichi;
    }

    @Override
    public Usage usage() {
        return riichi.usage();
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (!request.inChat()) {
            return riichi.rule(input, request);
        }
        int space = input.text().lastIndexOf(' ');
        Optional<Tap> tap = space < 0 ? Optional.empty() : Tap.read(input.text().substring(space + 1));
        Input hand = tap.isPresent() ? Input.of(input.text().substring(0, space)) : input;
        Outcome outcome = riichi.rule(hand, request);
        if (!(outcome instanceof Appraised ruling) || input.isPrivate()) {
            return outcome;
        }
        return tap.filter(pressed -> !pressed.path().isEmpty())
                .map(pressed -> record(pressed, hand, ruling, request))
                .orElseGet(() -> new Offer(ruling, request.requireCaller()));
    }

    /** The hand is scored again with the winner's seat and the table's round, counters and rules. */
    private Ruling record(Tap tap, Input hand, Appraised ruled, Request request) {
        Function<Table, Step<ReadPlay>> root = table -> {
            if (!(table.sheet() instanceof RiichiSheet)) {
                return new Step.Menu<>(Text.of(""), List.of());
            }
            return new WinMenus(table.setup()).ruledHand(ruled.appraisal().isTsumo(), (winner, discarder) -> {
                Set<Integer> declared = ruled.appraisal().hasRiichi() ? Set.of(winner) : Set.of();
                return new HandScorer(table.setup(), table.state(), discarder, declared).play(winner, ruled);
            });
        };
        TableTurn turn = new TableTurn(request);
        return turn.repeated().orElseGet(() -> {
            GameRuling<Table> ruling = turn.tapped(tap, root);
            boolean stillAsks = ruling.effect().isEmpty() && ruling.game().isOpen();
            return stillAsks
                            && (tap.path().length() == 1
                                    || tap.seen() == ruling.game().log().size())
                    ? ruling.with(reply -> reply.commandLine(usage().line(hand.text())))
                    : ruling;
        });
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change).map(tap -> input.text() + " " + tap.word()).or(() -> riichi.amend(input, change));
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return riichi.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return riichi.correct(input, correction, request);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return riichi.hints(input, request);
    }

    @Override
    public Optional<Keypad> keypad() {
        return riichi.keypad();
    }

    /** The tables are looked up only if the reply is shown. */
    private record Offer(Ruling ruling, Request.Caller caller) implements Ruling {
        @Override
        public Reply reply() {
            List<Table> tables = openTables();
            List<Action> offers = tables.stream()
                    .map(table -> new Action(
                                    tables.size() == 1
                                            ? WORDS.say("record.here")
                                            : WORDS.say("record.at", TableFinder.label(table)),
                                    Tap.on(table, String.valueOf(WinMenus.RULED_HAND))
                                            .word())
                            .shared())
                    .toList();
            Reply reply = ruling.reply();
            return offers.isEmpty() ? reply : reply.toBuilder().actions(offers).build();
        }

        @Override
        public Reply fullReply() {
            return ruling.fullReply();
        }

        /** A ruling needs no store, so it goes without the button while that is down. */
        private List<Table> openTables() {
            try {
                return new TableFinder(caller)
                        .likeliest(MAX_TABLES_OFFERED).stream()
                                .filter(table -> table.sheet() instanceof RiichiSheet)
                                .toList();
            } catch (RefusalException unavailable) {
                return List.of();
            }
        }

        @Override
        public void writeFields(Json json) {
            ruling.writeFields(json);
        }
    }
}
