// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_c909a0f2458d29fc6f1763c7(
    int n1,
    __global const float* restrict a1,
    int n4,
    int n5,
    int n8,
    int n9,
    int n14,
    int n15,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v6 = i3 * n4 + n5;
    float v7 = a1[v6];
    int v10 = i3 * n8 + n9;
    float v11 = a1[v10];
    float v12 = ((v7 < v11) | (v7 != v7)) ? v7 : v11;
    float v13 = ((v7 > v11) | (v7 != v7)) ? v7 : v11;
    int v16 = i3 * n14 + n15;
    float v17 = a1[v16];
    float v18 = ((v13 < v17) | (v13 != v13)) ? v13 : v17;
    float v19 = ((v12 > v18) | (v12 != v12)) ? v12 : v18;
    a0[i3] = v19;
}

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_6f1ff1cd363fed9fb19cc399(
    int n1,
    __global const float* restrict a6,
    int n8,
    int n10,
    __global const float* restrict a7,
    int n11,
    int n12,
    float n16,
    float n19,
    float s0,
    __global const float* restrict a8,
    __global const float* restrict a9,
    int n30,
    int n32,
    int n33,
    int n34,
    __global float* restrict a3,
    float s1,
    __global float* restrict a4,
    __global float* restrict a5,
    float n45,
    float n47,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a6[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        for (int i9 = 0; i9 < n10; i9 += 1) {
            int v13 = i7 * n11 + i3 * n12 + i9;
            float v14 = a7[v13];
            float v15 = v14 - v6;
            acc4 = acc4 + v15;
            acc5 = v15 * v15 + acc5;
        }
    }
    float v17 = acc4 / n16;
    float v18 = v6 + v17;
    float v20 = acc5 / n19;
    float v21 = v17 * v17;
    float v22 = v20 - v21;
    float v23 = ((v22 > 0.0f) | (v22 != v22)) ? v22 : 0.0f;
    float v24 = v23 + s0;
    float v25 = rsqrt(v24);
    float v26 = a8[i3];
    float v27 = v25 * v26;
    float v28 = a9[i3];
    for (int i29 = 0; i29 < n30; i29++) {
        for (int i31 = 0; i31 < n32; i31++) {
            int v35 = i29 * n33 + i3 * n34 + i31;
            float v36 = a7[v35];
            float v37 = v36 - v18;
            float v38 = v37 * v27 + v28;
            a3[v35] = v38;
        }
    }
    float v39 = 1.0f - s1;
    float v40 = a4[i3];
    float v41 = v39 * v40;
    float v42 = s1 * v18 + v41;
    float v43 = a5[i3];
    float v44 = s1 * v23;
    float v46 = v44 * n45;
    float v48 = v46 / n47;
    float v49 = v39 * v43 + v48;
    a0[i3] = v18;
    a1[i3] = v25;
    a2[i3] = v27;
    a4[i3] = v42;
    a5[i3] = v49;
}

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_06eb2122797226fce1ddf4ac(
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    long v3 = a0[0];
    long v4 = v3 + 1L;
    a0[0] = v4;
}

// Check 1, backward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_4a20c7f3fac3426d0e08199f(
    int n1,
    __global const float* restrict a5,
    int n8,
    int n10,
    __global const float* restrict a3,
    int n11,
    int n12,
    __global const float* restrict a4,
    __global const float* restrict a7,
    float n18,
    __global const float* restrict a6,
    float n23,
    int n26,
    int n28,
    int n29,
    int n30,
    __global float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a5[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        for (int i9 = 0; i9 < n10; i9 += 1) {
            int v13 = i7 * n11 + i3 * n12 + i9;
            float v14 = a3[v13];
            acc4 = acc4 + v14;
            float v15 = a4[v13];
            float v16 = v15 - v6;
            acc5 = v14 * v16 + acc5;
        }
    }
    float v17 = a7[i3];
    float v19 = acc4 / n18;
    float v20 = a6[i3];
    float v21 = acc5 * v20;
    float v22 = v21 * v20;
    float v24 = v22 / n23;
    for (int i25 = 0; i25 < n26; i25++) {
        for (int i27 = 0; i27 < n28; i27++) {
            int v31 = i25 * n29 + i3 * n30 + i27;
            float v32 = a3[v31];
            float v33 = v32 - v19;
            float v34 = a4[v31];
            float v35 = v34 - v6;
            float v36 = v35 * v24;
            float v37 = v33 - v36;
            float v38 = v17 * v37;
            a2[v31] = v38;
        }
    }
    a0[i3] = acc4;
    a1[i3] = v21;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_05ad5508e269785b5ee9c720(
    int n1,
    __global const float* restrict a1,
    int n5,
    int n10,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v6 = i3 + n5;
    float v7 = a1[v6];
    float v8 = ((v4 < v7) | (v4 != v4)) ? v4 : v7;
    float v9 = ((v4 > v7) | (v4 != v4)) ? v4 : v7;
    int v11 = i3 + n10;
    float v12 = a1[v11];
    float v13 = ((v9 < v12) | (v9 != v9)) ? v9 : v12;
    float v14 = ((v8 > v13) | (v8 != v8)) ? v8 : v13;
    a0[i3] = v14;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6302933737b28ac204cba787(
    int n1,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a5,
    int n9,
    float n13,
    float n16,
    float s0,
    int n24,
    int n25,
    __global float* restrict a3,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a4[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a5[v10];
        float v12 = v11 - v6;
        acc4 = acc4 + v12;
        acc5 = v12 * v12 + acc5;
    }
    float v14 = acc4 / n13;
    float v15 = v6 + v14;
    float v17 = acc5 / n16;
    float v18 = v14 * v14;
    float v19 = v17 - v18;
    float v20 = ((v19 > 0.0f) | (v19 != v19)) ? v19 : 0.0f;
    float v21 = v20 + s0;
    float v22 = rsqrt(v21);
    for (int i23 = 0; i23 < n24; i23++) {
        int v26 = i23 * n25 + i3;
        float v27 = a5[v26];
        float v28 = v27 - v15;
        float v29 = v28 * v22;
        a3[v26] = v29;
    }
    a0[i3] = v15;
    a1[i3] = v22;
    a2[i3] = v22;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d3790168b32f6eb0c515c112(
    int n1,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a2,
    int n9,
    __global const float* restrict a3,
    __global const float* restrict a1,
    float n15,
    __global const float* restrict a5,
    float n20,
    int n23,
    int n24,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a4[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a2[v10];
        acc4 = acc4 + v11;
        float v12 = a3[v10];
        float v13 = v12 - v6;
        acc5 = v11 * v13 + acc5;
    }
    float v14 = a1[i3];
    float v16 = acc4 / n15;
    float v17 = a5[i3];
    float v18 = acc5 * v17;
    float v19 = v18 * v17;
    float v21 = v19 / n20;
    for (int i22 = 0; i22 < n23; i22++) {
        int v25 = i22 * n24 + i3;
        float v26 = a2[v25];
        float v27 = v26 - v16;
        float v28 = a3[v25];
        float v29 = v28 - v6;
        float v30 = v29 * v21;
        float v31 = v27 - v30;
        float v32 = v14 * v31;
        a0[v25] = v32;
    }
}
