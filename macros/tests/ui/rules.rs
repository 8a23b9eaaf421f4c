use arithmaze::maze;

fn main() {
    maze!(1 => 2; buttons +1, /0);
    maze!(1 => 2; values 5..5);
    maze!(0 => 2; values 1..);
    maze!(1 => 2; avoid 3; avoid 4);
    maze!(1 => 2; hall <-> tower: +1; enter hall; exit towr);
    maze!(1 => 2; hall <-> tower: +1; exit tower);
    maze!(1 => 2; hall <-> tower: +1; buttons +1);
    maze!(1 => 2; answer "+1");
}
