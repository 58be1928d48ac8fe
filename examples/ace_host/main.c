/* A complete game for ace: one shuttle, one spinning station and a moon in the way. Metres and seconds. */
#include <dockit/ace.h>
#include <math.h>
#include <stdio.h>

static ace_vec3 mix(double a, ace_vec3 u, double b, ace_vec3 v) {
    const ace_vec3 sum = {a * u.x + b * v.x, a * u.y + b * v.y, a * u.z + b * v.z};
    return sum;
}

static double dot(ace_vec3 u, ace_vec3 v) { return u.x * v.x + u.y * v.y + u.z * v.z; }

/* Turns the axis `from` toward the axis `to`. */
static void turn(ace_vec3* from, ace_vec3* to, double angle) {
    const ace_vec3 turned = mix(cos(angle), *from, sin(angle), *to);
    *to = mix(cos(angle), *to, -sin(angle), *from);
    *from = turned;
}

static double toward(double value, double wanted, double most_down, double most_up) {
    return fmin(fmax(wanted, value - most_down), value + most_up);
}

/* The game's own physics: the controls lag, and the ship flies where it points. */
static void fly(ace_ship* ship, const ace_limits* limits, ace_command command, double dt) {
    const double roll_change = limits->roll.ramp * dt;
    const double pitch_change = limits->pitch.ramp * dt;
    ship->roll_rate = toward(ship->roll_rate, command.roll_rate, roll_change, roll_change);
    ship->pitch_rate = toward(ship->pitch_rate, command.pitch_rate, pitch_change, pitch_change);
    ship->speed = toward(ship->speed, command.speed, limits->braking * dt, limits->acceleration * dt);
    turn(&ship->up, &ship->right, ship->roll_rate * dt);
    turn(&ship->forward, &ship->up, ship->pitch_rate * dt);
    ship->position = mix(1, ship->position, ship->speed * dt, ship->forward);
}

int main(void) {
    ace_port station = {.axis = {0, 0, 1},
                        .up = {0, 1, 0},
                        .right = {1, 0, 0},
                        .spin = 0.3,
                        .slot_width = 90,
                        .slot_height = 40,
                        .keep_out_radius = 200,
                        .dock_distance = 150};
    const ace_obstacle moon = {.position = {1500, 0, -4000}, .radius = 1000};
    ace_input input = {
        .ship = {.position = {3000, 500, -9000}, .forward = {1, 0, 0}, .up = {0, 1, 0}, .right = {0, 0, 1}},
        .limits = {.roll = {.rate = 1.0, .ramp = 2.0},
                   .pitch = {.rate = 0.5, .ramp = 1.0},
                   .acceleration = 40,
                   .braking = 60,
                   .top_speed = 300,
                   .hull_radius = 8},
        .port = &station,
        .obstacles = &moon,
        .obstacle_count = 1,
        .time_step = 1.0 / 60};
    ace_pilot pilot = {0};

    for (int step = 0; step < 60 * 600; ++step) {
        const double seconds = step * input.time_step;
        const ace_phase before = pilot.phase;
        const ace_command command = ace_decide(&pilot, &input);
        if (command.status != ACE_STATUS_OK) {
            printf("cannot dock: %s\n", ace_status_description(command.status));
            return 1;
        }
        if (command.phase != before) printf("%5.1f s  %s\n", seconds, ace_phase_description(command.phase));

        fly(&input.ship, &input.limits, command, input.time_step);
        turn(&station.up, &station.right, station.spin * input.time_step);

        /* The game's own docking test. */
        const ace_vec3 at = input.ship.position;
        if (dot(at, at) < station.dock_distance * station.dock_distance) {
            const int in_slot = at.z > 0 && hypot(at.x, at.y) < station.slot_height / 2 - input.limits.hull_radius;
            const int level = fabs(dot(input.ship.right, station.right)) > 0.83;
            printf("%5.1f s  %s\n", seconds, in_slot && level ? "docked" : "crashed");
            return !(in_slot && level);
        }
    }
    puts("out of time");
    return 1;
}
