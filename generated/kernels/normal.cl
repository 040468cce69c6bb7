// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward ()
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_5ea52b2ab5fca9533cbc2b8a(
    int n1,
    float s1,
    long s2,
    long n5,
    long n13,
    long n16,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = og_random_bits_long(s2, (long)i3);
    int v6 = (int)((long)((ulong)v4 / (ulong)n5));
    float v7 = (float)v6;
    float v8 = v7 * 5.9604645e-08f;
    float v9 = 1.0f - v8;
    float v10 = log(v9);
    float v11 = (-2.0f) * v10;
    float v12 = sqrt(v11);
    long v14 = (long)i3 + n13;
    long v15 = og_random_bits_long(s2, v14);
    int v17 = (int)((long)((ulong)v15 / (ulong)n16));
    float v18 = (float)v17;
    float v19 = v18 * 5.9604645e-08f;
    float v20 = 6.2831855f * v19;
    float v21 = cos(v20);
    float v22 = v12 * v21;
    float v23 = s1 * v22 + s0;
    a0[i3] = v23;
}
