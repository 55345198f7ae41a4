package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The replies about one table. Each shows its scores, and has buttons that anyone in the place may press. */
public final class Scoreboard {
    private final Table table;
    private final StateWording state;

    public Scoreboard(Table table) {
        this.table = table;
        this.state = new StateWording(table);
    }

    /** Where the game stands. */
    public Reply show() {
        return finish(withState(Reply.titled(state.position()).paragraph(state.scores()))
                .note(state.rules()));
    }

    /** Confirms the last line of the log, with the rulings on any tiles in it. */
    public Reply confirm(List<Ruling> hands) {
        if (table.endsInUndo()) {
            return confirmUndo();
        }
        TableEntry entry = table.latest();
        EntryWording wording = new EntryWording(table.setup(), entry);
        // A ruling's own totals know nothing of a second winner or a liable player.
        boolean showsRuling = !hands.isEmpty()
                && entry.wins().size() == 1
                && entry.wins().get(0).liability().isEmpty();
        List<Text> details = new ArrayList<>(showsRuling ? List.of() : wording.sizes());
        details.addAll(wording.explanations());
        Reply.Builder reply = withState(Reply.titled(wording.headline())
                .paragraph(state.scores(), state.position())
                .paragraph(details));
        if (entry.verb().beginsGame() || table.isFinished()) {
            reply.note(state.rules());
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
        TableEntry undone = table.asOf(table.log().size() - 1).latest();
        Text title = WORDS.say("entry.undo", new EntryWording(table.setup(), undone).headline());
        List<Text> lines = table.standing().isEmpty()
                ? List.of(WORDS.say("state.gone"))
                : List.of(state.scores(), state.position());
        return finish(withState(Reply.titled(title).paragraph(lines)));
    }

    /** One question on the way to an entry. It keeps the picture, so that the message can be edited in place. */
    public Reply ask(Step.Menu menu, String path) {
        Reply.Builder reply = Reply.titled(WORDS.say("ask", StateWording.hand(table.state()), menu.question()))
                .paragraph(state.scores());
        Action back = new Action(
                WORDS.say("button.back"),
                Tap.on(table, path.substring(0, path.length() - 1)).word());
        return withButtons(withPicture(reply), menu, path)
                .actions(List.of(back))
                .build();
    }

    public Reply history(int page) {
        Action back = new Action(WORDS.say("button.scores"), Tap.on(table, "").word());
        Reply.Builder reply = new History(table).reply(page).paragraph(state.scores(), state.position());
        return withLine(reply).actions(List.of(back)).build();
    }

    /** For a press on a scoreboard that later entries have overtaken. */
    public static Text outOfDate() {
        return WORDS.say("state.moved-on");
    }

    private Reply.Builder withState(Reply.Builder reply) {
        reply.section(WORDS.say("state.results"), state.results()).section(WORDS.say("need.title"), state.comebacks());
        state.leftover().ifPresent(reply::note);
        return withPicture(reply);
    }

    private Reply.Builder withPicture(Reply.Builder reply) {
        return table.isDiscarded()
                ? reply
                : reply.picture(
                        WORDS.say("picture.alt", state.position(), state.scores()),
                        language -> new ScoreboardPicture(table, language).png());
    }

    private Reply finish(Reply.Builder reply) {
        return withButtons(reply, new Menus(table).root(), "").build();
    }

    private Reply.Builder withButtons(Reply.Builder reply, Step.Menu menu, String path) {
        for (List<Step.Choice> row : menu.rows()) {
            reply.actions(row.stream()
                    .map(choice -> new Action(
                            choice.label(), Tap.on(table, path + choice.key()).word()))
                    .toList());
        }
        return withLine(reply);
    }

    private Reply.Builder withLine(Reply.Builder reply) {
        return reply.commandLine("/table show " + table.reference()).shared();
    }
}
