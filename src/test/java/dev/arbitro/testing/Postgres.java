package dev.arbitro.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The PostgreSQL server that {@code TEST_POSTGRES_URL} names. Without one, its tests are skipped. */
public final class Postgres {

    public static final String VARIABLE = "TEST_POSTGRES_URL";

    private Postgres() {}

    /** The URL of a new, empty schema. */
    public static String freshUrl() {
        String server = System.getenv(VARIABLE);
        String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(server);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE SCHEMA " + schema);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
        return server + (server.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    }
}
