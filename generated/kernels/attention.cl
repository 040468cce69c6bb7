// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_f7100d9d37812382240a18b6(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n27,
    int n28
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + v11 * n20 + i13;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v23 = v9 - v11;
    int v24 = v23 >= 0;
    float v25 = acc12 * 0.5f;
    float v26 = v24 ? v25 : ((float)-INFINITY);
    int v29 = v5 * n27 + v9 * n28 + v11;
    a0[v29] = v26;
}

// Check 1, forward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_6bcb293d10318e9bed9ab822(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    int n14,
    int n15,
    int n24,
    int n25,
    __global float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a2[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    int v11 = isinf(acc4) != 0;
    float v12 = v11 ? 0.0f : acc4;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a2[v16];
        float v18 = v17 - v12;
        float v19 = exp(v18);
        acc10 = acc10 + v19;
    }
    int v20 = acc10 == 0.0f;
    float v21 = 1.0f / acc10;
    float v22 = v20 ? 0.0f : v21;
    for (int i23 = 0; i23 < n24; i23++) {
        int v26 = i3 * n25 + i23;
        float v27 = a2[v26];
        float v28 = v27 - v12;
        float v29 = exp(v28);
        float v30 = v29 * v22;
        a1[v26] = v30;
    }
    float v31 = log(acc10);
    float v32 = v12 + v31;
    float v33 = v20 ? ((float)INFINITY) : v32;
    a0[i3] = v33;
}

// Check 1, forward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_a4e729dc16ffac3ab09c0d96(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v11;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_ca514915912d25ec7630b1a0(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global const float* restrict a3,
    int n27,
    __global float* restrict a0,
    int n32,
    int n33
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + v11 * n20 + i13;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v23 = v9 - v11;
    int v24 = v23 >= 0;
    float v25 = acc12 * 0.5f;
    float v26 = v24 ? v25 : ((float)-INFINITY);
    int v28 = v5 * n27 + v9;
    float v29 = a3[v28];
    float v30 = v26 - v29;
    float v31 = exp(v30);
    int v34 = v5 * n32 + v9 * n33 + v11;
    a0[v34] = v31;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_d961ae9676b7bc08c9adc708(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        float v10 = a2[v8];
        acc4 = v9 * v10 + acc4;
    }
    a0[i3] = acc4;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_2e17b903af574b3ada5c8f22(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + i13 * n16 + v9;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v11;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_a8383fae9dbe494b9e9e0c1e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global const float* restrict a3,
    int n23,
    __global const float* restrict a4,
    int n27,
    int n28,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + v11 * n20 + i13;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v24 = v5 * n23 + v9;
    float v25 = a3[v24];
    float v26 = acc12 - v25;
    int v29 = v5 * n27 + v9 * n28 + v11;
    float v30 = a4[v29];
    float v31 = v26 * v30;
    a0[v29] = v31;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_3907bdd0d08ce3b5c296e36d(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n24,
    int n25
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v11;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    float v23 = acc12 * 0.5f;
    int v26 = v5 * n24 + v9 * n25 + v11;
    a0[v26] = v23;
}

// Check 1, backward (query: float32, rank 4, key: float32, rank 4, value: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_243f909b134f13d35bcd1438(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n24,
    int n25
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + i13 * n16 + v9;
        float v18 = a1[v17];
        int v21 = v5 * n19 + i13 * n20 + v11;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    float v23 = acc12 * 0.5f;
    int v26 = v5 * n24 + v9 * n25 + v11;
    a0[v26] = v23;
}

// Check 2, forward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_0107448498a79c97712fe04f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a2,
    int n15,
    int n16,
    __global const float* restrict a3,
    int n19,
    __global const uchar* restrict a1,
    int n22,
    float s0,
    __global const float* restrict a4,
    int n25,
    __global float* restrict a0,
    int n30,
    int n31
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a2[v17];
        int v20 = v11 * n19 + i13;
        float v21 = a3[v20];
        acc12 = v18 * v21 + acc12;
    }
    int v23 = v5 * n22 + v11;
    int v24 = (int)(a1[v23]) != 0;
    int v26 = v9 * n25 + v11;
    float v27 = a4[v26];
    float v28 = acc12 * s0 + v27;
    float v29 = v24 ? v28 : ((float)-INFINITY);
    int v32 = v5 * n30 + v9 * n31 + v11;
    a0[v32] = v29;
}

// Check 2, forward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_db4b179fc35452df5fb59663(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    int n14,
    int n15,
    float s1,
    int n26,
    int n27,
    long s0,
    long n34,
    __global float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    int v11 = isinf(acc4) != 0;
    float v12 = v11 ? 0.0f : acc4;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a3[v16];
        float v18 = v17 - v12;
        float v19 = exp(v18);
        acc10 = acc10 + v19;
    }
    int v20 = acc10 == 0.0f;
    float v21 = 1.0f / acc10;
    float v22 = v20 ? 0.0f : v21;
    float v23 = 1.0f - s1;
    float v24 = 1.0f / v23;
    for (int i25 = 0; i25 < n26; i25++) {
        int v28 = i3 * n27 + i25;
        float v29 = a3[v28];
        float v30 = v29 - v12;
        float v31 = exp(v30);
        float v32 = v31 * v22;
        long v33 = og_random_bits_long(s0, (long)v28);
        int v35 = (int)((long)((ulong)v33 / (ulong)n34));
        float v36 = (float)v35;
        float v37 = v36 * 5.9604645e-08f;
        int v38 = v37 >= s1;
        float v39 = v38 ? v24 : 0.0f;
        float v40 = v32 * v39;
        a2[v28] = v40;
    }
    a0[i3] = v12;
    a1[i3] = v22;
}

// Check 2, forward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_cd653d3841ef11667695b14d(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v7;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_a4e9bba6082016cf80bc67aa(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a3,
    int n15,
    int n16,
    __global const float* restrict a4,
    int n19,
    __global const uchar* restrict a2,
    int n22,
    float s0,
    __global const float* restrict a5,
    int n25,
    __global const float* restrict a6,
    int n30,
    __global const float* restrict a7,
    long s1,
    int n37,
    int n38,
    long n41,
    float s2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        float v18 = a3[v17];
        int v20 = v11 * n19 + i13;
        float v21 = a4[v20];
        acc12 = v18 * v21 + acc12;
    }
    int v23 = v5 * n22 + v11;
    int v24 = (int)(a2[v23]) != 0;
    int v26 = v9 * n25 + v11;
    float v27 = a5[v26];
    float v28 = acc12 * s0 + v27;
    float v29 = v24 ? v28 : ((float)-INFINITY);
    int v31 = v5 * n30 + v9;
    float v32 = a6[v31];
    float v33 = v29 - v32;
    float v34 = exp(v33);
    float v35 = a7[v31];
    float v36 = v34 * v35;
    int v39 = v5 * n37 + v9 * n38 + v11;
    long v40 = og_random_bits_long(s1, (long)v39);
    int v42 = (int)((long)((ulong)v40 / (ulong)n41));
    float v43 = (float)v42;
    float v44 = v43 * 5.9604645e-08f;
    int v45 = v44 >= s2;
    float v46 = 1.0f - s2;
    float v47 = 1.0f / v46;
    float v48 = v45 ? v47 : 0.0f;
    float v49 = v36 * v48;
    a0[v39] = v36;
    a1[v39] = v49;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_76638a3c97a256cf5592f3b2(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v5;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v7;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_7341e5ceb977a75c13c8452a(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    __global const float* restrict a3,
    int n17,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        float v13 = a1[v12];
        int v15 = v7 * n14 + i9;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    int v18 = v5 * n17 + v7;
    float v19 = a3[v18];
    float v20 = acc8 * v19;
    float v21 = a4[v18];
    float v22 = a5[v5];
    float v23 = v21 * v22;
    float v24 = v20 - v23;
    a0[v18] = v24;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_103fb07c105ef72998b60e2e(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    int n14,
    float s0,
    __global float* restrict a0,
    int n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        float v13 = a1[v12];
        int v15 = i9 * n14 + v7;
        float v16 = a2[v15];
        acc8 = v13 * v16 + acc8;
    }
    float v17 = acc8 * s0;
    int v19 = v5 * n18 + v7;
    a0[v19] = v17;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_38441d1430fee93a0845cad0(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v11 * n15 + i13 * n16 + v5;
        float v18 = a1[v17];
        int v21 = v11 * n19 + i13 * n20 + v9;
        float v22 = a2[v21];
        acc12 = v18 * v22 + acc12;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_3034a5b7831f91d8c79de1ba(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        acc4 = v9 * s0 + acc4;
    }
    a0[i3] = acc4;
}

// Check 2, backward (query: float32, rank 3, key: float32, rank 3, value: float32, rank 3, bias: float32, rank 2, mask: bool, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_c331e2f6d0b8baefef93794a(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        float v9 = a1[v8];
        acc4 = acc4 + v9;
    }
    a0[i3] = acc4;
}
