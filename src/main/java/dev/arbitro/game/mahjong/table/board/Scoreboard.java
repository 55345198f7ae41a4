package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.BoardButtons;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The replies about one table. Each shows its scores, and has buttons that anyone in the place may press. */
public final class Scoreboard implements Board {
    private final GameKind<Table> kind;
    private final Table table;
    private final StateWording state;

    public Scoreboard(GameKind<Table> kind, Table table) {
        this.kind = kind;
        this.table = table;
        this.state = new StateWording(table);
    }

    @Override
    public Reply show() {
        return finish(withState(Reply.titled(state.position()).paragraph(state.scores()))
                .note(state.rules()));
    }

    @Override
    public Reply confirm() {
        return confirm(List.of());
    }

    /** Confirms the last line of the log, with the rulings on any tiles in it. */
    public Reply confirm(List<Ruling> hands) {
        if (table.endsInUndo()) {
            return confirmUndo();
        }
        EntryWording wording = EntryWording.of(table.latestLine());
        TableEntry entry = wording.entry();
        // A ruling's own totals know nothing of a second winner or a liable player.
        boolean showsRuling =
                !hands.isEmpty() && entry.wins().size() == 1 && entry.liable().isEmpty();
        List<Text> details = new ArrayList<>(showsRuling ? List.of() : wording.sizes());
        int honba = entry.verb().isWin() ? Table.stateBefore(table.latestLine()).honba() : 0;
        if (honba > 0 && !showsRuling) {
            details.add(WORDS.say("entry.honba", honba));
        }
        wording.ownRiichi().ifPresent(names -> details.add(WORDS.say("entry.with-riichi", names)));
        if (showsRuling
                && hands.get(0) instanceof Appraised hand
                && table.setup().riichi().rules().fedYakuman(hand.appraisal().awards()) > 0) {
            details.add(WORDS.say("remark.nobody-liable"));
        }
        details.addAll(Style.of(table.setup()).remarks(entry));
        Reply.Builder reply = withState(Reply.titled(wording.headline())
                .paragraph(state.scores(), state.position())
                .paragraph(details));
        if (entry.verb().beginsGame() || table.isFinished()) {
            reply.note(state.rules());
        }
        if (entry.verb() == Verb.RIICHI) {
            reply.picture(ScoreboardPicture.of(table).incidental());
        }
        if (showsRuling) {
            addRuling(reply, hands.get(0).reply());
        } else {
            hands.forEach(hand -> addWorking(reply, hand.fullReply()));
        }
        return finish(reply);
    }

    /** The tiles take the scoreboard's place in the picture, unless the game is over. */
    private void addRuling(Reply.Builder reply, Reply ruling) {
        Stream<Text> lines = ruling.sections().stream()
                .flatMap(section -> Stream.concat(section.heading().stream(), section.lines().stream()));
        reply.paragraph(Stream.concat(Stream.of(ruling.title().bold()), lines).toList());
        ruling.notes().forEach(reply::note);
        ruling.picture()
                .filter(tiles -> table.isOpen())
                .ifPresent(tiles -> reply.picture(tiles.altText(), tiles.drawing()));
    }

    /** Only the yaku and the fu, which have headings. */
    private static void addWorking(Reply.Builder reply, Reply ruling) {
        ruling.sections()
                .forEach(section -> section.heading().ifPresent(heading -> reply.section(heading, section.lines())));
    }

    private Reply confirmUndo() {
        Line undone = table.asOf(table.log().size() - 1).latestLine();
        Text title = WORDS.say("entry.undo", EntryWording.of(undone).headline());
        List<Text> lines = table.standing().isEmpty()
                ? List.of(WORDS.say("state.gone"))
                : List.of(state.scores(), state.position());
        return finish(withState(Reply.titled(title).paragraph(lines)));
    }

    @Override
    public Reply ask(Step.Menu<?> menu, String path) {
        Reply.Builder reply = Reply.titled(WORDS.say("ask", StateWording.hand(table.state()), menu.question()))
                .paragraph(state.scores());
        return new BoardButtons<>(kind, table)
                .menu(withPicture(reply), menu, path)
                .build();
    }

    @Override
    public Text wording(Line line) {
        return EntryWording.of(line).inHistory();
    }

    @Override
    public List<Text> figures(Line line) {
        return List.of(EntryWording.of(line).headline());
    }

    @Override
    public List<Text> summary() {
        return List.of(state.scores(), state.position());
    }

    @Override
    public void writeState(Json json) {
        TableSetup setup = table.setup();
        if (table.isOpen()) {
            TableState now = table.state();
            json.field("round", Notation.of(now.round()) + (now.dealer() + 1));
            if (table.sheet().hasSticks()) {
                json.field("honba", now.honba()).field("sticks", now.sticks());
            }
            json.field("dealer", setup.player(table.dealer()).name());
        }
        if (!table.isDiscarded()) {
            Points scores = table.scores();
            write("scores", setup, seat -> BigDecimal.valueOf(scores.of(seat)), json);
        }
        if (table.isFinished()) {
            write(
                    "results",
                    setup,
                    seat -> Thousandths.exact(table.placings().get(seat).result()),
                    json);
        }
    }

    @Override
    public void writeEntry(Line line, Json json) {
        Points scores = Table.entryOf(line).resolution().after().scores();
        write("scores", Table.setupAt(line), seat -> BigDecimal.valueOf(scores.of(seat)), json);
    }

    private static void write(String key, TableSetup setup, IntFunction<BigDecimal> figure, Json json) {
        json.object(
                key,
                () -> setup.seats()
                        .forEach(seat -> json.field(setup.player(seat).name(), figure.apply(seat))));
    }

    private Reply.Builder withState(Reply.Builder reply) {
        reply.section(
                WORDS.say(table.sheet().family() == Family.MCR ? "state.table-points" : "state.results"),
                state.results());
        if (table.isOpen() && table.sheet().isLastHand(table.state())) {
            reply.section(WORDS.say("need.title"), new Comebacks(table.setup(), table.state()).lines());
        }
        state.leftover().ifPresent(reply::note);
        if (table.isFinished()) {
            reply.note(WORDS.say(
                    "state.day", table.number(), Dates.inWords(table.setup().day())));
        }
        return withPicture(reply);
    }

    private Reply.Builder withPicture(Reply.Builder reply) {
        return table.isDiscarded() ? reply : reply.picture(ScoreboardPicture.of(table));
    }

    private Reply finish(Reply.Builder reply) {
        return new BoardButtons<>(kind, table)
                .menu(reply, new Menus(table).root(), "")
                .build();
    }
}
