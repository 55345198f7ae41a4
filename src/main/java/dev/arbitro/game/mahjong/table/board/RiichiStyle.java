package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.core.tournament.format.Choices.inRows;
import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.choice;
import static dev.arbitro.game.mahjong.table.board.Choices.enter;
import static dev.arbitro.game.mahjong.table.board.Choices.numbered;
import static dev.arbitro.game.mahjong.table.board.Choices.players;
import static dev.arbitro.game.mahjong.table.board.Choices.without;

import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Remark;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A riichi game's board: han and fu, tenpai, sticks, and results in thousands. */
record RiichiStyle(TableSetup setup) implements Style {

    private static final List<Integer> FU = List.of(20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110);
    private static final List<Integer> USUAL_FU = List.of(30, 40, 50, 60, 70);
    private static final int BUTTONS_PER_ROW = 4;

    @Override
    public Text size(WonHand win) {
        return win.han() == 0
                ? Names.of(win.value()).orElseGet(() -> announced(win.value()))
                : Names.size(win.value(), win.han(), win.fu());
    }

    /** A payment that only a freak hand makes is likelier a slip, such as the dealer's figure. */
    private Text announced(Value value) {
        for (int fu : List.of(90, 110)) {
            for (int han = 1; han <= 2; han++) {
                if (Value.of(han, fu, setup.riichi().scoring()).equals(value)) {
                    return WORDS.say("entry.size.rare", han, fu);
                }
            }
        }
        return WORDS.say("entry.size.unknown");
    }

    @Override
    public Text deduction(Text names, int figure) {
        return WORDS.say("pay.deduction", names, Thousandths.plain(figure));
    }

    @Override
    public Text result(int thousandths) {
        return Thousandths.signed(thousandths);
    }

    @Override
    public List<Text> rules() {
        GameRules rules = setup.riichi().rules();
        Stakes stakes = rules.stakes();
        List<Text> parts = new ArrayList<>(List.of(
                WORDS.say("rules.set", Names.of(rules.preset())),
                WORDS.say("rules.length." + Ids.of(rules.length())),
                WORDS.say("rules.stakes", stakes.start(), stakes.returnScore()),
                Text.of("uma " + TableSettings.written(stakes.uma()).replace('-', '−'))));
        if (stakes.oka() > 0) {
            parts.add(Text.concat(Text.of("oka "), Thousandths.plain(stakes.oka())));
        }
        setup.sheet().words().forEach(word -> parts.add(Text.code(word)));
        return parts;
    }

    @Override
    public List<Text> remarks(TableEntry entry) {
        GameRules rules = setup.riichi().rules();
        Points taken = entry.resolution().sticksTaken();
        List<Text> lines = new ArrayList<>();
        for (int seat : setup.seats()) {
            if (taken.of(seat) > 0 && entry.verb() != Verb.CHOMBO) {
                lines.add(WORDS.say("entry.sticks", setup.name(seat), taken.of(seat)));
            }
        }
        Text liable = setup.names(entry.liable());
        for (Remark remark : entry.resolution().remarks()) {
            lines.add(WORDS.say(
                    "remark." + Ids.of(remark),
                    Names.of(rules.preset()),
                    rules.stakes().target(),
                    liable));
        }
        return lines;
    }

    @Override
    public List<WonHand> aims(int seat) {
        Stream<Value> counted = IntStream.range(1, Limit.MANGAN.han())
                .boxed()
                .flatMap(han -> USUAL_FU.stream()
                        .map(fu -> Value.of(han, fu, setup.riichi().scoring())));
        return Stream.concat(counted, Stream.of(Limit.values()).map(Value::of))
                .distinct()
                .sorted(Comparator.comparingInt(Value::basicPoints))
                .map(value -> WonHand.of(seat, value))
                .toList();
    }

    @Override
    public Text aim(WonHand win, boolean isTsumo, TableState state) {
        boolean deals = win.seat() == state.dealer();
        Value value = win.value();
        return isTsumo
                ? WORDS.say(deals ? "need.dealer-tsumo" : "need.tsumo", value.share(1), value.share(2))
                : Text.number(value.share(deals ? 6 : 4));
    }

    @Override
    public Step<ReadPlay> value(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        List<Step.Choice<ReadPlay>> han = numbered(
                IntStream.range(1, Limit.MANGAN.han()),
                count -> Text.of(count + " han"),
                count -> fu(winner, count, isTsumo, next));
        List<Step.Choice<ReadPlay>> limits = List.of(
                limit('m', winner, Value.of(Limit.MANGAN), next),
                limit('h', winner, Value.of(Limit.HANEMAN), next),
                limit('b', winner, Value.of(Limit.BAIMAN), next));
        List<Step.Choice<ReadPlay>> highest = new ArrayList<>(List.of(
                limit('s', winner, Value.of(Limit.SANBAIMAN), next),
                limit('y', winner, Value.of(Limit.YAKUMAN), win -> liability(win, next))));
        if (setup.riichi().scoring().has(RuleOption.ADDED_YAKUMAN)) {
            highest.add(limit('z', winner, Value.ofYakuman(2, setup.riichi().scoring()), win -> liability(win, next)));
        }
        return new Step.Menu<>(WORDS.say("ask.han", setup.name(winner)), List.of(han, limits, highest));
    }

    private static Step.Choice<ReadPlay> limit(
            char key, int winner, Value value, Function<WonHand, Step<ReadPlay>> next) {
        return new Step.Choice<>(key, Names.of(value).orElseThrow(), () -> next.apply(WonHand.of(winner, value)));
    }

    private Step<ReadPlay> fu(int winner, int han, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        RiichiRules scoring = setup.riichi().scoring();
        List<Step.Choice<ReadPlay>> choices = numbered(
                IntStream.range(0, FU.size()).filter(index -> Fu.isPossible(han, FU.get(index), isTsumo)),
                index -> Text.of(FU.get(index) + " fu"),
                index -> next.apply(WonHand.of(winner, Value.of(han, FU.get(index), scoring), han, FU.get(index))));
        return new Step.Menu<>(WORDS.say("ask.fu", setup.name(winner), han), inRows(choices, BUTTONS_PER_ROW));
    }

    private Step<ReadPlay> liability(WonHand win, Function<WonHand, Step<ReadPlay>> next) {
        IntFunction<Step<ReadPlay>> fed = seat -> next.apply(win.withLiable(seat, Value.of(Limit.YAKUMAN)));
        Step.Choice<ReadPlay> nobody = choice('k', "nobody", () -> next.apply(win));
        return new Step.Menu<>(
                WORDS.say("ask.liable"), List.of(List.of(nobody), players(setup, without(setup, win.seat()), fed)));
    }

    @Override
    public Step<ReadPlay> draw(Set<Integer> nagashi) {
        return draw(Set.of(), nagashi);
    }

    private Step<ReadPlay> draw(Set<Integer> tenpai, Set<Integer> nagashi) {
        List<Integer> others =
                setup.seats().stream().filter(seat -> !tenpai.contains(seat)).toList();
        List<Step.Choice<ReadPlay>> names = players(
                setup,
                others,
                seat -> draw(Stream.concat(tenpai.stream(), Stream.of(seat)).collect(Collectors.toSet()), nagashi));
        Step.Choice<ReadPlay> done = choice(
                'k', tenpai.isEmpty() ? "nobody" : "done", () -> enter(new Play.Draw(tenpai, nagashi, Set.of())));
        Text question = tenpai.isEmpty() ? WORDS.say("ask.tenpai") : WORDS.say("ask.tenpai-more", setup.names(tenpai));
        return new Step.Menu<>(question, List.of(names, List.of(done)), OptionalInt.of(tenpai.size()));
    }

    @Override
    public Step<ReadPlay> chombo(int seat) {
        return enter(new Play.Chombo(seat));
    }

    @Override
    public List<Integer> penalties() {
        return List.of(1, 2, 5, 10, 20, 30);
    }

    @Override
    public List<Integer> adjustments() {
        return List.of(100, 200, 300, 500, 1000, 2000, 3000, 5000);
    }
}
