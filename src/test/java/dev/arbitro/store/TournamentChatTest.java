package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Sender;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tournament among several people. */
class TournamentChatTest extends ChatFixture {

    private static final String START = "/tournament start Anna Bruno Carla Dario rounds:2";
    private static final String REFUSED = "Only whoever opened this tournament";

    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }

    @ParameterizedTest
    @CsvSource({"drop Anna", "replace Anna Elena", "add Elena", "clock start", "undo", "delete 2", "end", "cancel"})
    void onlyItsOpenerAndAdminsOrganise(String entry) {
        say(member("1"), START);
        assertThat(say(member("2"), "/tournament next")).contains(REFUSED);
        say(member("1"), "/tournament next");

        assertThat(say(member("2"), "/tournament " + entry)).contains(REFUSED);
        assertThat(say(admin(), "/tournament " + entry)).doesNotContain(REFUSED);
    }

    @Test
    void anybodyRecordsAKnockoutOrAResult() {
        say(member("1"), "/tournament start poker Anna Bruno buyin:20");
        assertThat(say(member("2"), "/tournament out Bruno")).contains("Anna wins the tournament");
        say(member("1"), START);
        say(member("1"), "/tournament next");

        assertThat(say(member("2"), "/table result Anna 40000 Bruno 30000 Carla 20000 Dario 10000"))
                .contains("Round 1 of 2 is over");
    }

    @Test
    void manyJoinFromOneMessageAndEachOnlyOnce() {
        say(member("1"), START);
        ChatAction.Press join = lastOf("/tournament", "Join");

        chat.respond(member("2"), join);
        chat.respond(member("3"), join);

        assertThat(read(chat.respond(member("3"), join))).contains("already in the tournament");
        assertThat(say(member("1"), "/tournament")).contains("6 players");
    }

    @Test
    void aRoundIsSeatedOnceThoughItsMessageComesTwice() {
        say(member("1"), START);
        Sender once = member("1");

        assertThat(say(once, "/tournament next")).isEqualTo(say(once, "/tournament next"));
        assertThat(say(member("1"), "/table show game:3")).contains("no game 3");
    }

    @Test
    void anEditedMessageReplacesItsEntry() {
        say(member("1"), "/tournament start poker Anna Bruno Carla buyin:20");
        Sender slip = member("1");
        say(slip, "/tournament out Anna");
        say(member("2"), "/tournament out Bruno");

        say(editOf(slip), "/tournament out Carla");

        assertThat(say(member("1"), "/ledger debts")).contains("Carla").doesNotContain("Anna pays");
        assertThat(say(member("1"), "/tournament")).contains("Anna wins the tournament");
    }
}
