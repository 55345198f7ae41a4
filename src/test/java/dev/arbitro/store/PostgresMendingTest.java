package dev.arbitro.store;
import java.sql.SQLException;

import java.sql.Connection;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import java.sql.DriverManager;
import dev.arbitro.testing.Postgres;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresMendingTest extends MendingContract {
    private final String url = Postgres.freshUrl();

    @Override
    Database connect() {
        return Database.postgres(url);
    }

    @Override
    Connection plainConnection() throws SQLException {
        return DriverManager.getConnection(url);
    }
}
