// 1697, never teleporting.
fun main() {
    val (n, k) = readLine()!!.split(" ").map { it.toInt() }
    println(Math.abs(n - k))
}
