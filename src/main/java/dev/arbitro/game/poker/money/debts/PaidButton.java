package dev.arbitro.game.poker.money.debts;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Checksum;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The button that marks a debt as paid. It names the very amount, so a second press finds nothing to pay, while the
 * other buttons of its message go on working.
 *
 * @param game the one whose transfer it is, or that a netted debt last changed in
 */
public record PaidButton(int game, boolean isNetted, String checksum) {

    private static final Pattern FORMAT = Pattern.compile("(paid|netted):(\\d{1,9})\\.([0-9a-f]{1,8})");

    /** With a row of other buttons, so many fit in a message. */
    private static final int MAX_BUTTONS = 12;

    private static final int PER_ROW = 3;

    static PaidButton netted(Debts debts, Debt debt) {
        return of(debts.latestGameOf(debt), true, debt);
    }

    private static PaidButton of(int game, boolean isNetted, Debt debt) {
        String what =
                String.join("\n", debt.from().id(), debt.to().id(), debt.money().typed(debt.amount()));
        return new PaidButton(game, isNetted, Checksum.of(what));
    }

    public static Optional<PaidButton> read(String word) {
        Matcher parts = FORMAT.matcher(word);
        return parts.matches()
                ? Optional.of(new PaidButton(
                        Integer.parseInt(parts.group(2)), parts.group(1).equals("netted"), parts.group(3)))
                : Optional.empty();
    }

    public String word() {
        return (isNetted ? "netted:" : "paid:") + game + "." + checksum;
    }

    /** The debt that it was made for, if that is still owed just so. */
    public Optional<Debt> debtIn(Debts debts, List<Settled> games) {
        Stream<Debt> open = isNetted
                ? debts.owed().stream().filter(debt -> debts.latestGameOf(debt) == game)
                : games.stream().filter(own -> own.game() == game).flatMap(own -> Debts.unpaidIn(own).stream());
        return open.filter(debt -> equals(of(game, isNetted, debt))).findAny();
    }

    /** Puts a button under the reply for each of a game's first unpaid transfers. The rest get theirs as those are paid. */
    public static Reply.Builder under(Reply.Builder reply, Settled game) {
        return under(reply, Debts.unpaidIn(game), debt -> of(game.game(), false, debt));
    }

    static Reply.Builder under(Reply.Builder reply, List<Debt> debts, Function<Debt, PaidButton> button) {
        List<Action> all = debts.stream()
                .limit(MAX_BUTTONS)
                .map(debt -> new Action(
                        debt.wordedAs("button.paid"), button.apply(debt).word()))
                .toList();
        return reply.actions(all, all.size() > MAX_BUTTONS / PER_ROW ? PER_ROW : 1);
    }
}
